package org.lifescope.engine.step;

import java.util.function.BooleanSupplier;

/** Tells a stride how long it should take, and when it must stop. */
public final class StepTimer {
  private final BooleanSupplier cancelled;
  private final long patienceNanos;
  private final double deadlineNanos;
  private final long start = System.nanoTime();

  /** Starts the clock for a stride that should take about {@code patienceNanos} at most. */
  public StepTimer(BooleanSupplier cancelled, long patienceNanos) {
    this(cancelled, patienceNanos, Double.POSITIVE_INFINITY);
  }

  private StepTimer(BooleanSupplier cancelled, long patienceNanos, double deadlineNanos) {
    this.cancelled = cancelled;
    this.patienceNanos = patienceNanos;
    this.deadlineNanos = deadlineNanos;
  }

  /** Returns a timer that starts now, and also stops the stride after that long. */
  public StepTimer withDeadline(double nanos) {
    return new StepTimer(cancelled, patienceNanos, nanos);
  }

  /** Returns a timer that starts now. */
  public StepTimer restarted() {
    return new StepTimer(cancelled, patienceNanos);
  }

  public boolean mustStop() {
    return cancelled.getAsBoolean() || isPastDeadline();
  }

  public boolean isPastDeadline() {
    return elapsedNanos() > deadlineNanos;
  }

  /** Tells an algorithm that can end its stride at no cost that it should. */
  public boolean isTimeToReport() {
    return elapsedNanos() > Math.min(patienceNanos / 16, 50_000_000) || mustStop();
  }

  public long elapsedNanos() {
    return System.nanoTime() - start;
  }

  public long patienceNanos() {
    return patienceNanos;
  }
}
