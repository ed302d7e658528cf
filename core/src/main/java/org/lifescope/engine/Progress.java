package org.lifescope.engine;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.lifescope.pattern.Universe;

/** Watches a long job and can stop it. Its methods run on the job's threads and must be quick. */
public interface Progress {
  /** Never cancels, and ignores reports. */
  Progress NONE = new Progress() {};

  /** Is asked every few milliseconds. Once true, it must stay true. */
  default boolean isCancelled() {
    return false;
  }

  /** Tells the generation that the job has reached, which a cancel would keep. */
  default void reached(BigInteger generation) {}

  /**
   * Is asked between the steps of {@link Engine#advance}. If true, the cells reached are built and
   * given to {@link #preview}, which for a large pattern can take a second.
   */
  default boolean wantsPreview() {
    return false;
  }

  /** Takes a universe on the way to the target. */
  default void preview(Universe universe) {}

  /**
   * Returns a watcher that cancels after a time that starts now, or when {@code stopped} is true.
   */
  static Progress timeLimit(long nanos, BooleanSupplier stopped) {
    long endNanos = System.nanoTime() + nanos;
    return new Progress() {
      @Override
      public boolean isCancelled() {
        return System.nanoTime() - endNanos > 0 || stopped.getAsBoolean();
      }
    };
  }
}
