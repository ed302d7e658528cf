package org.lifescope.engine;

import java.math.BigInteger;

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
}
