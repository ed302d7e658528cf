package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;

import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.explorer.playback.ChangeSearch;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;
import org.lifescope.testing.Cell;
import org.lifescope.testing.SmallLife;

class ChangeSearchTest extends HeadlessWindowTest {
  private void find(ChangeSearch.Goal goal, Box region) {
    window.editor.select(region);
    window.playback.findChange(goal);
    window.settle();
  }

  private static Pattern gliderAndBlock(long distance) {
    Pattern glider = Pattern.builder().add(1, 0).add(2, 1).add(0, 2).add(1, 2).add(2, 2).build();
    return glider.union(Pattern.filled(Box.of(distance, distance, 2, 2)));
  }

  @ParameterizedTest
  @ValueSource(longs = {8, 1000, 123_456_789_012L})
  void findsTheGenerationInWhichAGliderBreaksABlock(long distance) throws IOException {
    // A glider moves a cell in four generations, so a near block tells when a far one breaks.
    Set<Cell> near = Cell.setOf(gliderAndBlock(8));
    long expected = 4 * (distance - 8);
    for (; Cell.patternOf(near).crop(Box.of(8, 8, 2, 2)).population().intValue() == 4; expected++) {
      near = SmallLife.after(near, 1);
    }
    window.open(Universe.of(gliderAndBlock(distance)));

    find(ChangeSearch.Goal.DIFFERENT, Box.of(distance, distance, 2, 2));

    assertThat(window.universe().generation()).isEqualTo(expected);
    assertThat(window.lastNotice())
        .contains(distance == 8 ? "Every generation" : "would have been missed");
    window.editor.undo();
    assertThat(window.universe().generation()).isZero();
  }

  @Test
  void findsWhenTheDiehardHasVanished() throws IOException {
    window.open("6bo$2o$bo3b3o!");

    find(ChangeSearch.Goal.EMPTY, Box.of(-100, -100, 200, 200));
    assertThat(window.universe().generation()).isEqualTo(130);

    find(ChangeSearch.Goal.EMPTY, Box.of(-100, -100, 200, 200));
    assertThat(window.lastNotice()).isEqualTo("The selection is empty already.");
  }

  @Test
  void aStillLifeIsGivenUpAndTheTimelineIsAsItWas() throws IOException {
    window.open("2o$2o!");

    find(ChangeSearch.Goal.DIFFERENT, Box.of(0, 0, 2, 2));

    assertThat(window.lastNotice()).startsWith("No sample in the next 2^64 generations");
    assertThat(window.settle().timeline().end()).isZero();
  }

  @Test
  void aLaterEditIsAChange() throws IOException {
    window.open("2o$2o!");
    window.playback.goTo("12345");
    window.settle();
    window.editor.selectAll();
    window.editor.clearInside();
    window.playback.reset();
    window.settle();

    find(ChangeSearch.Goal.DIFFERENT, Box.of(0, 0, 2, 2));

    assertThat(window.universe().generation()).isEqualTo(12_345);
  }

  @Test
  void aSlowSearchShowsItselfAndCanBeStopped() {
    window.opening.openSoup(new Soup(256, 256, 30_000, 1), Rule.parse("B34/S34"));
    window.editor.select(Box.of(1L << 40, 0, 5, 5));
    window.playback.findChange(ChangeSearch.Goal.DIFFERENT);
    window.until(() -> window.explorer.job() != null && !window.explorer.job().detail().isEmpty());

    window.explorer.stop();

    assertThat(window.universe().generation()).isZero();
    assertThat(window.explorer.job()).isNull();
  }

  @Test
  void itNeedsASelection() throws IOException {
    window.open(GLIDER);
    window.playback.findChange(ChangeSearch.Goal.DIFFERENT);

    assertThat(window.lastNotice()).isEqualTo("Select an area first.");
  }
}
