package org.lifescope.engine.step;

import java.util.function.BooleanSupplier;

/** Tells a stride how long it should take, and when it must stop. */
public final class Watch {
  private final BooleanSupplier cancelled;
  private final long patienceNanos;
  private final double deadlineNanos;
  private final long start = System.nanoTime();

  /** Starts the clock for a stride that should take about {@code patienceNanos} at most. */
  public Watch(BooleanSupplier cancelled, long patienceNanos) {
    this(cancelled, patienceNanos, Double.POSITIVE_INFINITY);
  }

  private Watch(BooleanSupplier cancelled, long patienceNanos, double deadlineNanos) {
    this.cancelled = cancelled;
    this.patienceNanos = patienceNanos;
    this.deadlineNanos = deadlineNanos;
  }

  /** Returns a watch that starts now, and also stops the stride after that long. */
  public Watch withDeadline(double nanos) {
    return new Watch(cancelled, patienceNanos, nanos);
  }

  /** Returns a watch that starts now. */
  public Watch restarted() {
    return new Watch(cancelled, patienceNanos);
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
