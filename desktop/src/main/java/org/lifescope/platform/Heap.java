package org.lifescope.platform;

import org.lifescope.pattern.HeapFullException;
import org.lifescope.pattern.HeapGuard;

/** The only place that asks Java to collect garbage. */
public final class Heap {
  /** A heap is not worth collecting to see whether it is full until this share is in use. */
  private static final double WORTH_COLLECTING = 0.9;

  /** A full collection holds up a frame, so the heap is shrunk only if it has grown this much. */
  private static final long WORTH_SHRINKING_BYTES = 64L << 20;

  private static final Runtime RUNTIME = Runtime.getRuntime();

  private static volatile long sizeAfterShrinking = RUNTIME.totalMemory();

  private Heap() {}

  /** Makes the library stop building patterns once the heap is as full as a plan allows. */
  public static void guard(MemoryPlan plan) {
    HeapGuard.install(() -> isFull(plan));
  }

  /** Gives unused heap back to the system. An idle program makes no garbage, so Java would not. */
  public static void shrink() {
    if (RUNTIME.totalMemory() > sizeAfterShrinking + WORTH_SHRINKING_BYTES) {
      System.gc();
      sizeAfterShrinking = RUNTIME.totalMemory();
    }
  }

  /** Tells whether a failure came from the guard, or from Java's own lack of memory. */
  public static boolean ranOut(Throwable failure) {
    return failure instanceof HeapFullException || failure instanceof OutOfMemoryError;
  }

  private static boolean isFull(MemoryPlan plan) {
    if (usedBytes() < WORTH_COLLECTING * plan.heapBytes()) {
      return false;
    }
    System.gc();
    return usedBytes() > plan.fullBytes();
  }

  private static long usedBytes() {
    return RUNTIME.totalMemory() - RUNTIME.freeMemory();
  }
}
