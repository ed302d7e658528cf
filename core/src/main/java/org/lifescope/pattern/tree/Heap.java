package org.lifescope.pattern.tree;

/**
 * Tells early that memory is running out. Left to itself, Java collects garbage for minutes first,
 * and then fails in whichever thread happens to ask.
 */
final class Heap {
  private static final double WORTH_COLLECTING = 0.9;
  private static final double FULL = 0.85;

  private Heap() {}

  /** Collects the garbage if that is what it takes to be sure. */
  static boolean isNearlyFull() {
    if (usedShare() < WORTH_COLLECTING) {
      return false;
    }
    System.gc();
    return usedShare() > FULL;
  }

  private static double usedShare() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
  }
}
