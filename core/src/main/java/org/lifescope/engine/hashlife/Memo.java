package org.lifescope.engine.hashlife;

/**
 * What a branch knows of its future, in one long: nothing (0), a claim by the thread that is
 * working on it (negative), or a result with a stamp that tells which step it answers.
 *
 * <p>A change of step needs no sweep, since stamps stop matching at just the levels whose step
 * changes. Nor does a halt, since a claim names the attempt that made it.
 */
final class Memo {
  /** Set when a result is used long after it was found: the sign that it is worth keeping. */
  static final long REUSED = 1L << 62;

  private Memo() {}

  static int stamp(int stepLog2, boolean oddGeneration) {
    return 2 * stepLog2 + (oddGeneration ? 2 : 1);
  }

  static long of(int stamp, int result) {
    return BranchTable.pair(stamp, result);
  }

  static long claim(long attempt) {
    return Long.MIN_VALUE | attempt;
  }

  static int stampOf(long memo) {
    return (int) ((memo & ~REUSED) >> 32);
  }

  static boolean hasResult(long memo) {
    return memo > 0;
  }

  static int result(long memo) {
    return (int) memo;
  }
}
