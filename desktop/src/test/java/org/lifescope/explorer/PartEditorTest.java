package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.explorer.HeadlessWindow.R_PENTOMINO;
import static org.lifescope.explorer.HeadlessWindow.big;
import static org.lifescope.testing.SmallLife.BLOCK;
import static org.lifescope.testing.SmallLife.after;
import static org.lifescope.testing.SmallLife.moved;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifescope.editing.Selection;
import org.lifescope.explorer.study.Finder;
import org.lifescope.library.Entry;
import org.lifescope.library.Library;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Speed;
import org.lifescope.testing.SmallLife;

class PartEditorTest extends HeadlessWindowTest {
  private static final Pattern SHIP = SmallLife.GLIDER;

  private PartEditor parts() {
    return window.explorer.parts();
  }

  private Pattern pattern() {
    return window.universe().pattern();
  }

  private static Entry part(String name) {
    return Library.classic(name).orElseThrow();
  }

  @Test
  void anObjectIsNudgedAcrossItsNeighbourWithoutTouchingIt() throws IOException {
    Pattern neighbour = moved(BLOCK, 8, 1);
    window.open(Universe.of(SHIP.union(neighbour)));
    parts().selectObject(big(1), big(0), false);
    assertThat(window.lastNotice()).isEqualTo("glider, heading south-east");
    for (int x = 1; x <= 7; x++) {
      parts().nudge(1, 0);
      assertThat(pattern()).isEqualTo(moved(SHIP, x, 0).union(neighbour));
    }
    window.editor.undo();
    window.editor.clearInside();
    assertThat(pattern()).isEqualTo(neighbour);
    assertThat(window.settle().selection()).isNull();
  }

  @Test
  void aSelectedObjectIsLetGoWhenTimeMovesOn() throws IOException {
    window.open(Universe.of(SHIP));
    parts().selectObject(big(1), big(0), false);
    window.playback.nextGeneration();
    assertThat(window.settle().selection()).isNull();
    window.editor.undo();
    assertThat(window.settle().selection()).isEqualTo(Selection.ofCells(SHIP));
  }

  @Test
  void shiftAddsAnObjectOrTakesItAway() throws IOException {
    window.open(Universe.of(BLOCK.union(moved(BLOCK, 5, 0)).union(moved(BLOCK, 10, 0))));
    for (int x : new int[] {0, 5, 10, 5}) {
      parts().selectObject(big(x), big(0), true);
    }
    parts().putAt(big(0), ONE.shiftLeft(100));
    assertThat(pattern())
        .isEqualTo(
            BLOCK
                .union(moved(BLOCK, 10, 0))
                .translate(ZERO, ONE.shiftLeft(100))
                .union(moved(BLOCK, 5, 0)));
  }

  @Test
  void theSelectionOrTheRestAdvancesAndTheGenerationStays() throws IOException {
    window.open(Universe.of(SHIP.union(moved(SHIP, 20, 0))));
    window.editor.select(Box.of(0, 0, 3, 3));
    window.playback.setSpeed(Speed.DEFAULT.withStep(big(30)));
    parts().advance(false);
    parts().advance(true);
    parts().advanceOutside(false);
    assertThat(window.universe())
        .isEqualTo(Universe.of(after(SHIP, 31).union(after(moved(SHIP, 20, 0), 1))));
  }

  @Test
  void aPasteIsNudgedAdvancedAndWoundBeforeItIsPlaced() throws IOException {
    window.open(Universe.of(SHIP));
    window.explorer.clipboard().copy();
    window.explorer.clipboard().paste();
    parts().nudge(0, 20);
    parts().advance(false);
    parts().wind(big(6));
    assertThat(pattern()).isEqualTo(SHIP);
    window.explorer.clipboard().place(big(1), big(1));
    assertThat(pattern()).isEqualTo(SHIP.union(after(moved(SHIP, 0, 20), 7)));
  }

  @Test
  void windingSaysWhenObjectsWouldHaveMet() throws IOException {
    window.open(Universe.of(SHIP.union(moved(BLOCK, -20, -20))));
    window.editor.selectAll();
    parts().wind(big(-8));
    assertThat(pattern()).isEqualTo(moved(SHIP, -2, -2).union(moved(BLOCK, -20, -20)));
    assertThat(window.notices).isEmpty();
    parts().wind(big(-1000));
    assertThat(window.lastNotice()).contains("would have met");
  }

  @Test
  void thePreviewShowsWhatAMoveLeadsTo() throws IOException {
    Pattern other = moved(BLOCK, 12, 9);
    window.open(Universe.of(SHIP.union(other)));
    window.lookAt(0, 0, 2);
    parts().selectObject(big(1), big(0), false);
    window.settle();
    assertThat(window.explorer.forecast().isEmpty()).isTrue();
    parts().nudge(1, 0);
    window.until(
        () ->
            window
                .explorer
                .forecast()
                .equals(after(moved(SHIP, 1, 0).union(other), 100).minus(pattern())));
    parts().stamp(part("Glider"));
    window.settle();
    Box box = window.explorer.pointer().preview().box();
    Pattern stamped = window.settle().floating().cells();
    Pattern expected =
        after(
            pattern()
                .union(
                    stamped.translate(
                        box.left().subtract(stamped.bounds().left()),
                        box.top().subtract(stamped.bounds().top()))),
            100);
    window.until(() -> window.explorer.forecast().equals(expected.minus(pattern())));
  }

  @Test
  void copiesAreCountedAgainAfterAChangeAndCanBeReplacedOrDeleted() throws IOException {
    window.open(R_PENTOMINO);
    Finder finder = window.explorer.finder();
    finder.start("Glider", parts().needle(part("Glider")));
    window.settle();
    assertThat(finder.found().matches().count()).isZero();
    window.playback.goTo("1103");
    window.settle();
    assertThat(finder.found().matches().count()).isEqualTo(6);
    finder.step(-1);
    window.settle();
    assertThat(window.explorer.view().camera().visible().contains(finder.current())).isTrue();

    parts().replaceCopies(finder.sought().needle(), part("Block"));
    assertThat(pattern().population()).isEqualTo(116 - 6);
    window.editor.undo();
    parts().selectCopies(finder.sought().needle(), finder.found());
    window.editor.clearInside();
    assertThat(pattern().population()).isEqualTo(116 - 30);
    assertThat(finder.found().matches().count()).isZero();
  }

  @Test
  void aPartOfYourOwnIsKeptAndStamped() throws IOException {
    window.open(R_PENTOMINO);
    Pattern cells = pattern();
    window.editor.selectAll();
    parts().keep("my (part) 1.2");
    window.opening.openNew();
    window.settle();
    assertThat(parts().folder().own()).extracting(Entry::name).containsExactly("my (part) 1.2");
    parts().stamp(parts().folder().own().get(0));
    parts().putAt(ZERO, ZERO);
    assertThat(pattern()).isEqualTo(cells);
    for (String name : List.of("", "../up", "MY (part) 1.2", "a\nb")) {
      assertThatThrownBy(() -> parts().keep(name)).isInstanceOf(IllegalArgumentException.class);
    }
  }
}
