package org.lifescope.pattern.tree;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/**
 * Ends one long walk when its thread is interrupted. A short walk always finishes, so that a thread
 * which is winding down can still use the patterns that it has.
 */
public final class InterruptCheck {
  /** A walk of this many nodes or cells takes some tens of milliseconds. */
  private static final int STEPS_ALWAYS_ALLOWED = 1 << 16;

  private static final ThreadLocal<Boolean> IS_SUSPENDED = ThreadLocal.withInitial(() -> false);

  private final boolean isSuspended = IS_SUSPENDED.get();
  private long steps;

  /** Create it on the thread that asked for the walk, outside {@link DeepStack#call}. */
  InterruptCheck() {}

  /**
   * Runs a job that answers an interrupt in its own way, and needs its walks to finish for that.
   * The job must be inside any {@link DeepStack#call}, since this holds for one thread only.
   */
  public static <T> T suspendedDuring(Supplier<T> job) {
    boolean wasSuspended = IS_SUSPENDED.get();
    IS_SUSPENDED.set(true);
    try {
      return job.get();
    } finally {
      IS_SUSPENDED.set(wasSuspended);
    }
  }

  void countStep() {
    countSteps(1);
  }

  /** Throws {@link CancellationException}, leaving the flag set, if the walk should end. */
  void countSteps(int count) {
    steps += count;
    if (steps > STEPS_ALWAYS_ALLOWED && !isSuspended && Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the thread was interrupted");
    }
  }
}
