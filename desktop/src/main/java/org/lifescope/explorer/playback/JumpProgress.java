package org.lifescope.explorer.playback;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.math.BigInteger;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.explorer.threads.CancellationToken;
import org.lifescope.graph.Proportions;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Jump;
import org.lifescope.text.Numbers;

/**
 * What the user sees of a slow jump: a bar with the generation reached and the time left, and
 * previews of the cells on the way.
 */
final class JumpProgress implements Progress {
  private static final long LEAST_PREVIEW_PERIOD_NANOS = MILLISECONDS.toNanos(200);

  /** Building a preview holds up the jump, so the next one waits this many times as long. */
  private static final long REST_FACTOR = 12;

  private final Jump jump;
  private final CancellationToken token;
  private final Consumer<Universe> previews;
  private final ProgressMeter meter;
  private final long startNanos = System.nanoTime();
  private final TimeLeft timeLeft = new TimeLeft();
  private BigInteger reached;
  private long previewBegunNanos;
  private long previewDueNanos;

  /** Shows nothing until the jump has taken {@code quietMillis}. */
  JumpProgress(
      Jump jump,
      CancellationToken token,
      Outbox outbox,
      long quietMillis,
      Consumer<Universe> previews) {
    this.jump = jump;
    this.token = token;
    this.previews = previews;
    meter = outbox.startMeter("Going to generation " + Numbers.brief(jump.target()), quietMillis);
    reached = jump.from().generation();
    previewDueNanos = MILLISECONDS.toNanos(quietMillis);
  }

  synchronized @Nullable JobStatus status() {
    JobStatus status = meter.status();
    if (status == null) {
      return null;
    }
    OptionalDouble seconds = timeLeft.seconds(elapsedNanos());
    String left = seconds.isPresent() ? ", " + Phrases.timeLeft(seconds.getAsDouble()) : "";
    return new JobStatus(status.label(), "At " + Numbers.brief(reached) + left, share());
  }

  void close() {
    meter.close();
  }

  @Override
  public boolean isCancelled() {
    return token.isCancelled();
  }

  @Override
  public synchronized void reached(BigInteger generation) {
    reached = generation;
    timeLeft.report(elapsedNanos(), share());
  }

  @Override
  public boolean wantsPreview() {
    previewBegunNanos = elapsedNanos();
    return previewBegunNanos >= previewDueNanos;
  }

  @Override
  public void preview(Universe universe) {
    long costNanos = elapsedNanos() - previewBegunNanos;
    previewDueNanos =
        elapsedNanos() + Math.max(LEAST_PREVIEW_PERIOD_NANOS, REST_FACTOR * costNanos);
    previews.accept(universe);
  }

  private double share() {
    return Proportions.share(reached, jump.from().generation(), jump.target());
  }

  private long elapsedNanos() {
    return System.nanoTime() - startNanos;
  }
}
