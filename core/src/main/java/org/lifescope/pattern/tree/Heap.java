package org.lifescope.pattern.tree;

/**
 * Tells early that memory is running out. Left to itself, Java collects garbage for minutes first,
 * and then fails in whichever thread happens to ask.
 */
public final class Heap {
  private static final double WORTH_COLLECTING = 0.9;
  private static final double FULL = 0.85;
  private static final int ADDITIONS_PER_CHECK = 1024;

  private Heap() {}

  /** Returns the bytes in use, garbage included. */
  public static long usedBytes() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory();
  }

  /**
   * Now and then, throws {@link OutOfMemoryError} if the heap is nearly full. Call it for each
   * small thing kept, with its count or its hash.
   */
  static void checkRoom(int ticket) {
    if (Math.floorMod(ticket, ADDITIONS_PER_CHECK) == ADDITIONS_PER_CHECK - 1 && isNearlyFull()) {
      throw new OutOfMemoryError("no room for more cells");
    }
  }

  /** Collects the garbage if that is what it takes to be sure. */
  private static boolean isNearlyFull() {
    if (usedShare() < WORTH_COLLECTING) {
      return false;
    }
    System.gc();
    return usedShare() > FULL;
  }

  private static double usedShare() {
    return (double) usedBytes() / Runtime.getRuntime().maxMemory();
  }
}
