package org.lifescope.session;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lifescope.editing.PasteMode;
import org.lifescope.editing.Selection;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.Threads;
import org.lifescope.session.Timeline.Action;
import org.lifescope.testing.Cell;
import org.lifescope.testing.SmallLife;

class SessionTest {
  private static final Pattern R_PENTOMINO = Cell.picture(".OO", "OO.", ".O.");
  private static final Pattern GLIDER = Cell.picture(".O.", "..O", "OOO");

  private final Engine engine = Engine.builder().memoryBytes(32 << 20).build();

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  @Test
  void aJumpHasArrivedWhenItReturns() {
    Session session = sessionOf(R_PENTOMINO);
    session.jumpTo(big(100));
    assertThat(session.now().generation()).isEqualTo(100);
    assertThat(cells(session)).isEqualTo(SmallLife.after(Cell.setOf(R_PENTOMINO), 100));
    assertThat(session.isUnsaved()).isFalse();
  }

  @Test
  void aPasteIsUndoneWithItsSelection() {
    Session session = sessionOf(GLIDER);
    session.edits().parts().startFloating(session.edits().copy());
    session.edits().parts().place(big(11), big(21), PasteMode.OR);
    assertThat(session.now().pattern()).isEqualTo(GLIDER.union(GLIDER.translate(big(10), big(20))));
    assertThat(session.timeline().selection()).isEqualTo(Selection.of(Box.of(10, 20, 3, 3)));
    assertThat(session.isUnsaved()).isTrue();

    session.edits().undo();
    assertThat(session.now().pattern()).isEqualTo(GLIDER);
    assertThat(session.timeline().selection()).isNull();
    assertThat(session.isUnsaved()).isFalse();
  }

  @Test
  void editsAndJumpsReturnWhatTheUserShouldBeTold() {
    Session session = sessionOf(GLIDER);
    session.jumpTo(big(8));
    session.edits().transform(Symmetry.FLIP_LEFT_RIGHT);
    session.jumpTo(ZERO);
    assertThat(session.jumpTo(big(12))).containsExactly(big(8));

    session.jumpTo(ZERO);
    Edits.Losses result = session.edits().transform(Symmetry.FLIP_TOP_BOTTOM);
    assertThat(result.replacedEdits()).containsExactly(big(8));
  }

  @Test
  void anEditThatThrowsChangesNothing() {
    Session session = sessionOf(GLIDER);
    assertThatThrownBy(session.edits()::clearInside).isInstanceOf(NoSelectionException.class);
    assertThat(session.now().pattern()).isEqualTo(GLIDER);
    assertThat(session.timeline().outline().undo()).isNull();
  }

  @Test
  void aJumpPlannedBeforeAnEditDoesNotArrive() {
    Session session = sessionOf(GLIDER);
    Jump jump = session.planJump(new Action("jump"), big(40));
    session.edits().transform(Symmetry.FLIP_LEFT_RIGHT);
    Universe edited = session.now();
    session.arrive(jump, jump.run(engine::advance, Progress.NONE));
    assertThat(session.now()).isEqualTo(edited);
  }

  @Test
  void sessionsOnSeveralThreadsShareAnEngine() {
    List<CompletableFuture<Void>> runs =
        Stream.of(R_PENTOMINO, GLIDER, R_PENTOMINO.translate(big(-7), big(900)))
            .map(
                start ->
                    CompletableFuture.runAsync(() -> checkEachJump(start), Threads.single("test")))
            .toList();
    assertThat(runs).allSatisfy(run -> assertThat(run).succeedsWithin(Duration.ofMinutes(1)));
  }

  private void checkEachJump(Pattern start) {
    Session session = sessionOf(start);
    Set<Cell> expected = Cell.setOf(start);
    for (int jump = 1; jump <= 30; jump++) {
      session.jumpTo(big(7L * jump));
      expected = SmallLife.after(expected, 7);
      assertThat(cells(session)).isEqualTo(expected);
    }
  }

  private Session sessionOf(Pattern pattern) {
    Session session = new Session(engine::advance);
    session.open(Document.UNTITLED, Universe.of(pattern));
    return session;
  }

  private static Set<Cell> cells(Session session) {
    return Cell.setOf(session.now().pattern());
  }

  private static BigInteger big(long value) {
    return BigInteger.valueOf(value);
  }
}
