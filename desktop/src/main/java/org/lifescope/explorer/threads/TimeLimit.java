package org.lifescope.explorer.threads;

import java.util.function.BooleanSupplier;
import org.lifescope.engine.Progress;

/** Cancels a jump after a time that starts now, or sooner if its caller says so. */
public final class TimeLimit implements Progress {
  private final long endNanos;
  private final BooleanSupplier cancelled;

  public TimeLimit(long nanos, BooleanSupplier cancelled) {
    endNanos = System.nanoTime() + nanos;
    this.cancelled = cancelled;
  }

  @Override
  public boolean isCancelled() {
    return System.nanoTime() - endNanos > 0 || cancelled.getAsBoolean();
  }
}
