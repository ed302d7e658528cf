package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.Desk.GLIDER;
import static org.lifescope.explorer.Desk.big;

import java.io.IOException;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.session.GridFit;
import org.lifescope.session.GridFit.Sides;
import org.lifescope.session.Soup;

class GridChangeTest extends DeskTest {
  private static final Soup SOUP = new Soup(256, 256, 22_938, 1);

  @Test
  void wrappingASoupKeepsEveryCell() {
    desk.opening.openSoup(SOUP, Rule.LIFE);
    Universe before = desk.universe();
    assertThat(GridFit.sidesFor(before.pattern())).isEqualTo(new Sides(256, 256));
    desk.editor.setRule(Rule.parse("B3/S23:T256,256"));
    assertThat(desk.universe().pattern()).isEqualTo(SOUP.pattern().translate(big(-128), big(-128)));
    assertThat(desk.lastNotice()).contains("moved onto the grid");
    assertThat(desk.questions).isEmpty();
    desk.editor.undo();
    assertThat(desk.universe()).isEqualTo(before);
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
    desk.open("#CXRLE Pos=1000000000000000000000,2\nx = 3, y = 3\n" + GLIDER);
    desk.editor.setRule(Rule.parse("B3/S23:K11,20*"));
    assertThat(desk.universe().pattern().bounds()).isEqualTo(Box.of(-1, 2, 3, 3));
    assertThat(desk.explorer.view().camera().visible().contains(big(0), big(3))).isTrue();
    desk.editor.setRule(Rule.parse("B3/S23:T0,3"));
    assertThat(desk.universe().pattern().bounds()).isEqualTo(Box.of(-1, -1, 3, 3));
  }

  @Test
  void aGridThatIsTooSmallSaysHowManyCellsItWouldDropFirst() throws IOException {
    desk.open("10o$10o!");
    Universe before = desk.universe();
    desk.editor.setRule(Rule.parse("B3/S23:P6,6"));
    assertThat(desk.universe()).isEqualTo(before);
    assertThat(desk.questions.element().title()).isEqualTo("Drop 8 cells?");
    desk.answer("Drop");
    assertThat(desk.universe().pattern()).isEqualTo(Pattern.filled(Box.of(-3, 0, 6, 2)));
  }

  @Test
  void theCountIsGivenAgainIfThePatternChangedMeanwhile() throws IOException {
    desk.open("10o$10o!");
    desk.editor.setRule(Rule.parse("B3/S23:P6,6"));
    desk.toggle(0, 0);
    desk.answer("Drop");
    assertThat(desk.cells()).hasSize(19);
    assertThat(desk.questions.element().title()).isEqualTo("Drop 7 cells?");
  }

  @Test
  void anEditBeyondTheGridSaysHowManyCellsWereLeftOut() {
    desk.editor.setRule(Rule.parse("B3/S23:T4,4"));
    desk.editor.select(Box.of(0, 0, 3, 3));
    desk.editor.randomFill(1);
    assertThat(desk.lastNotice()).isEqualTo("Left out 5 cells outside the grid.");
  }
}
