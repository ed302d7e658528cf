package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifescope.editing.GridFit;
import org.lifescope.editing.GridFit.Sides;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;

class GridChangeTest extends HeadlessWindowTest {
  private static final Soup SOUP = new Soup(256, 256, 22_938, 1);

  @Test
  void wrappingASoupKeepsEveryCell() {
    window.opening.openSoup(SOUP, Rule.LIFE);
    Universe before = window.universe();
    assertThat(GridFit.sidesFor(before.pattern())).isEqualTo(new Sides(256, 256));
    window.editor.setRule(Rule.parse("B3/S23:T256,256"));
    assertThat(window.universe().pattern())
        .isEqualTo(SOUP.pattern().translate(big(-128), big(-128)));
    assertThat(window.lastNotice()).contains("moved onto the grid");
    assertThat(window.questions).isEmpty();
    window.editor.undo();
    assertThat(window.universe()).isEqualTo(before);
  }

  @Test
  void theGridThatIsOfferedHoldsThePatternWithRoomToSpare() {
    Pattern corners = Pattern.builder().add(0, 0).add(999, 9).build();
    assertThat(GridFit.sidesFor(corners)).isEqualTo(new Sides(1032, 256));
    assertThat(GridFit.sidesFor(Pattern.empty())).isEqualTo(new Sides(256, 256));
    Pattern vast = corners.union(corners.translate(BigInteger.TEN.pow(30), big(0)));
    assertThat(GridFit.sidesFor(vast).width()).isEqualTo(Grid.MAX_SIDE);
  }

  @Test
  void aPatternMovesOnlyAlongTheAxisOnWhichItSticksOut() throws IOException {
    window.open("#CXRLE Pos=1000000000000000000000,2\nx = 3, y = 3\n" + GLIDER);
    window.editor.setRule(Rule.parse("B3/S23:K11,20*"));
    assertThat(window.universe().pattern().bounds()).isEqualTo(Box.of(-1, 2, 3, 3));
    assertThat(window.explorer.view().camera().visible().contains(big(0), big(3))).isTrue();
    window.editor.setRule(Rule.parse("B3/S23:T0,3"));
    assertThat(window.universe().pattern().bounds()).isEqualTo(Box.of(-1, -1, 3, 3));
  }

  @Test
  void aGridThatIsTooSmallSaysHowManyCellsItWouldDropFirst() throws IOException {
    window.open("10o$10o!");
    Universe before = window.universe();
    window.editor.setRule(Rule.parse("B3/S23:P6,6"));
    assertThat(window.universe()).isEqualTo(before);
    assertThat(window.questions.element().title()).isEqualTo("Drop 8 cells?");
    window.answer("Drop");
    assertThat(window.universe().pattern()).isEqualTo(Pattern.filled(Box.of(-3, 0, 6, 2)));
  }

  @Test
  void theCountIsGivenAgainIfThePatternChangedMeanwhile() throws IOException {
    window.open("10o$10o!");
    window.editor.setRule(Rule.parse("B3/S23:P6,6"));
    window.toggle(0, 0);
    window.answer("Drop");
    assertThat(window.cells()).hasSize(19);
    assertThat(window.questions.element().title()).isEqualTo("Drop 7 cells?");
  }

  @Test
  void anEditBeyondTheGridSaysHowManyCellsWereLeftOut() {
    window.editor.setRule(Rule.parse("B3/S23:T4,4"));
    window.editor.select(Box.of(0, 0, 3, 3));
    window.editor.randomFill(1, 1);
    assertThat(window.lastNotice()).isEqualTo("Left out 5 cells outside the grid.");
  }
}
