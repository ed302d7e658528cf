package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.explorer.Desk.GLIDER;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;
import org.lifescope.session.NoSelectionException;

class FuturesTest extends DeskTest {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @Test
  void aMoveCompletesOnceItsGenerationIsPublished() throws IOException {
    desk.open(GLIDER);
    assertThat(desk.playback.goTo("2^200")).succeedsWithin(PATIENCE);
    desk.explorer.update();
    assertThat(desk.explorer.state().universe().generation()).isEqualTo(ONE.shiftLeft(200));
  }

  @Test
  void aRunCompletesWhenItIsStopped() throws IOException {
    desk.open(GLIDER);
    CompletionStage<?> run = desk.playback.run();
    assertThat(desk.editor.selectAll()).succeedsWithin(PATIENCE);
    assertThat(run).isNotDone();
    desk.playback.stop();
    assertThat(run).succeedsWithin(PATIENCE);
  }

  @Test
  void aCommandThatFailsSaysSoInItsFutureAndToTheUser() {
    assertThat(desk.editor.clearInside())
        .failsWithin(PATIENCE)
        .withThrowableOfType(ExecutionException.class)
        .withCauseInstanceOf(NoSelectionException.class);
    assertThat(desk.lastNotice()).containsIgnoringCase("select");
  }

  @Test
  void aCancelInterruptsItsOwnJobAndNoLaterWork() throws IOException {
    CancellationToken token = new CancellationToken();
    token.cancel();
    token.interruptWhile(
        () ->
            assertThatThrownBy(() -> Thread.sleep(PATIENCE.toMillis()))
                .isInstanceOf(InterruptedException.class));
    new CancellationToken()
        .interruptWhile(() -> assertThat(Thread.currentThread().isInterrupted()).isFalse());
  }
}
