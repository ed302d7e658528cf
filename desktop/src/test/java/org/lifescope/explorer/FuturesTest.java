package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;
import org.lifescope.explorer.threads.CancellationToken;
import org.lifescope.session.NoSelectionException;

class FuturesTest extends HeadlessWindowTest {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @Test
  void aMoveCompletesOnceItsGenerationIsPublished() throws IOException {
    window.open(GLIDER);
    assertThat(window.playback.goTo("2^200")).succeedsWithin(PATIENCE);
    window.explorer.update();
    assertThat(window.explorer.state().universe().generation()).isEqualTo(ONE.shiftLeft(200));
  }

  @Test
  void aRunCompletesWhenItIsStopped() throws IOException {
    window.open(GLIDER);
    CompletionStage<?> run = window.playback.play();
    assertThat(window.editor.selectAll()).succeedsWithin(PATIENCE);
    assertThat(run).isNotDone();
    window.playback.stop();
    assertThat(run).succeedsWithin(PATIENCE);
  }

  @Test
  void aCommandThatFailsSaysSoInItsFutureAndToTheUser() {
    assertThat(window.editor.clearInside())
        .failsWithin(PATIENCE)
        .withThrowableOfType(ExecutionException.class)
        .withCauseInstanceOf(NoSelectionException.class);
    assertThat(window.lastNotice()).containsIgnoringCase("select");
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
