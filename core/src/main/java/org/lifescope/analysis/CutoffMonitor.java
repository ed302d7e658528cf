package org.lifescope.analysis;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Identity.Cutoff;
import org.lifescope.engine.Progress;

/**
 * Cancels a search when its caller does, when its time is up, or when the thread that made this is
 * interrupted, and remembers which came first. Any thread may ask.
 */
final class CutoffMonitor implements Progress {
  private final Thread caller = Thread.currentThread();
  private final Progress progress;
  private final BooleanSupplier isTimeUp;
  private final AtomicReference<@Nullable Cutoff> cause = new AtomicReference<>();

  CutoffMonitor(Progress progress, Duration timeLimit, LongSupplier nanoClock) {
    long startNanos = nanoClock.getAsLong();
    long limitNanos = TimeUnit.NANOSECONDS.convert(timeLimit);
    this.progress = progress;
    this.isTimeUp = () -> nanoClock.getAsLong() - startNanos >= limitNanos;
  }

  @Override
  public boolean isCancelled() {
    if (progress.isCancelled() || caller.isInterrupted()) {
      cause.compareAndSet(null, Cutoff.STOPPED);
    } else if (isTimeUp.getAsBoolean()) {
      cause.compareAndSet(null, Cutoff.TIMED_OUT);
    }
    return cause.get() != null;
  }

  @Override
  public void reached(BigInteger generation) {
    progress.reached(generation);
  }

  /**
   * Returns why the search ended. With no cause on record, a pattern operation saw an interrupt.
   */
  Cutoff cause() {
    return Objects.requireNonNullElse(cause.get(), Cutoff.STOPPED);
  }
}
