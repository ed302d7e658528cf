package org.lifescope.engine.step;

import java.util.function.BooleanSupplier;

/**
 * Tells a stepper when to return. The <i>patience</i> is advice: a step that would take longer
 * should be made smaller. A cancel or the <i>deadline</i> is an order to drop the step at once.
 */
public final class StepTimer {
  private final BooleanSupplier cancelled;
  private final long patienceNanos;
  private final double deadlineNanos;
  private final long startNanos = System.nanoTime();

  public StepTimer(BooleanSupplier cancelled, long patienceNanos) {
    this(cancelled, patienceNanos, Double.POSITIVE_INFINITY);
  }

  private StepTimer(BooleanSupplier cancelled, long patienceNanos, double deadlineNanos) {
    this.cancelled = cancelled;
    this.patienceNanos = patienceNanos;
    this.deadlineNanos = deadlineNanos;
  }

  /** Returns a timer that starts now, and has a deadline after that long. */
  public StepTimer withDeadline(double nanos) {
    return new StepTimer(cancelled, patienceNanos, nanos);
  }

  /** Returns a timer that starts now, and has no deadline. */
  public StepTimer restarted() {
    return new StepTimer(cancelled, patienceNanos);
  }

  public boolean mustStop() {
    return cancelled.getAsBoolean() || isPastDeadline();
  }

  public boolean isPastDeadline() {
    return elapsedNanos() > deadlineNanos;
  }

  /** Tells a stepper with short steps that it should return, so that its progress can be shown. */
  public boolean isTimeToReport() {
    return elapsedNanos() > Math.min(patienceNanos / 16, 50_000_000) || mustStop();
  }

  public long elapsedNanos() {
    return System.nanoTime() - startNanos;
  }

  public long patienceNanos() {
    return patienceNanos;
  }
}
