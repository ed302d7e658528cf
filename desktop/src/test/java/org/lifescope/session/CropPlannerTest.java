package org.lifescope.session;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lifescope.editing.Selection;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.Timeline.Action;

class CropPlannerTest {
  private static final Box VIEW = Box.of(9000, 9000, 800, 600);

  private final Engine engine = Engine.builder().threads(1).build();
  private final Session session = new Session(engine::advance);
  private final Pattern blinker = Pattern.filled(Box.of(9400, 9300, 3, 1));

  @BeforeEach
  void openGiant() {
    Pattern square = Pattern.filled(Box.of(0, 0, 2000, 2000));
    session.open(Document.UNTITLED, Universe.of(square.union(blinker)));
  }

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  private Jump plan(long generation, Box view) {
    return session.planJump(new Action("step"), BigInteger.valueOf(generation), view);
  }

  private void run(Jump jump) {
    session.arrive(jump, jump.run(engine::advance, Progress.NONE));
  }

  @Test
  void aShortJumpOfAGiantAdvancesOnlyWhatIsNearTheView() {
    assertThat(plan(1, VIEW).from().pattern()).isEqualTo(blinker);
  }

  @Test
  void aLongJumpOrAWideViewAdvancesTheWhole() {
    assertThat(plan(5000, VIEW).crop()).isNull();
    assertThat(plan(1, Box.of(0, 0, 1900, 1900)).crop()).isNull();
  }

  @Test
  void aCropIsUsedAgainUntilTheViewNearsItsEdge() {
    run(plan(1, VIEW));

    assertThat(plan(2, VIEW.translate(BigInteger.TEN, ZERO)).from().generation()).isEqualTo(1);
    assertThat(plan(2, VIEW.translate(BigInteger.valueOf(200), ZERO)).from().generation()).isZero();
  }

  @Test
  void aViewBeyondTheCropShowsTheEarlierWhole() {
    run(plan(1, VIEW));
    Present present = session.timeline().present();

    assertThat(present.seenIn(VIEW).generation()).isEqualTo(1);
    assertThat(present.seenIn(VIEW.grown(BigInteger.valueOf(300))).generation()).isZero();
  }

  @Test
  void whatNeedsTheCellsMakesTheWholeCatchUp() {
    run(plan(2, VIEW));

    assertThat(session.now().generation()).isEqualTo(2);
    assertThat(session.now().pattern().crop(VIEW)).isEqualTo(blinker);
    assertThat(session.now().pattern().clear(VIEW).isEmpty()).isFalse();
  }

  @Test
  void aCropFromBeforeAnEditIsNotCarriedPastIt() {
    Pattern field = Pattern.filled(Box.of(0, 0, 2000, 2000));
    session.open(
        Document.UNTITLED, Universe.of(field.union(blinker)).withRule(Rule.parse("B3/S012345678")));
    session.jumpTo(BigInteger.TEN);
    session.timeline().select(Selection.of(VIEW));
    session.edits().clearInside();
    session.jumpTo(ZERO);

    run(plan(9, VIEW));
    assertThat(session.timeline().present().seenIn(VIEW).pattern().isEmpty()).isFalse();
    run(plan(11, VIEW));
    assertThat(session.timeline().present().seenIn(VIEW).pattern().isEmpty()).isTrue();
  }
}
