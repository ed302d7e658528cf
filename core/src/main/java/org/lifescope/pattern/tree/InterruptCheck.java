package org.lifescope.pattern.tree;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/**
 * Ends one long walk when its thread is interrupted. A short walk always finishes, so that a thread
 * which is winding down can still use the patterns that it has.
 */
public final class InterruptCheck {
  /** A walk of this many nodes or cells takes some tens of milliseconds. */
  private static final int VISITS_ALWAYS_ALLOWED = 1 << 16;

  private static final ThreadLocal<Boolean> IS_SUSPENDED = ThreadLocal.withInitial(() -> false);

  private final boolean isSuspended = IS_SUSPENDED.get();
  private long visits;

  /** Create it on the thread that asked for the walk, outside {@link DeepStack#call}. */
  public InterruptCheck() {}

  /**
   * Runs an action whose walks must finish, because it answers an interrupt in its own way. This
   * holds for the calling thread only, so call it inside any {@link DeepStack#call}.
   */
  public static <T> T suspendedDuring(Supplier<T> action) {
    boolean wasSuspended = IS_SUSPENDED.get();
    IS_SUSPENDED.set(true);
    try {
      return action.get();
    } finally {
      IS_SUSPENDED.set(wasSuspended);
    }
  }

  /** Throws {@link CancellationException}, leaving the flag set, however short the work is. */
  public static void throwIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the thread was interrupted");
    }
  }

  public void countVisit() {
    countVisits(1);
  }

  /** Throws {@link CancellationException}, leaving the flag set, if the walk should end. */
  void countVisits(int count) {
    visits += count;
    if (visits > VISITS_ALWAYS_ALLOWED && !isSuspended) {
      throwIfInterrupted();
    }
  }
}
