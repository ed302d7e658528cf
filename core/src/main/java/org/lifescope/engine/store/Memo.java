package org.lifescope.engine.store;

/**
 * What a branch knows of its future, in one long. It is in one of three states:
 *
 * <ul>
 *   <li><b>Unknown</b>: 0.
 *   <li><b>Claimed</b>: negative. It names an attempt at a step, a worker, and that worker's task.
 *   <li><b>Answered</b>: a stamp that tells which step was taken, and the id of the result.
 * </ul>
 *
 * <p>A result with another stamp, and a claim from another attempt, count as unknown. So neither a
 * change of step nor a cancel needs a sweep.
 *
 * <p>Any worker may turn an unknown memo into its own claim, by compare-and-set. Only the worker
 * that holds a claim, or one that it has given the branch to, may overwrite it. A result is written
 * after a release fence, and its reader passes an acquire fence before it follows the id. Any
 * worker may set {@link #REUSED} on a current result, since all such writers write the same value.
 */
public final class Memo {
  /** Set when a result is used long after it was found: the sign that it is worth keeping. */
  public static final long REUSED = 1L << 62;

  private static final int TASK_BITS = 28;
  private static final int WORKER_BITS = 8;
  private static final long TASK_MASK = (1L << TASK_BITS) - 1;

  /** How many attempts claims can tell apart. */
  public static final int ATTEMPTS = 1 << (Long.SIZE - 1 - WORKER_BITS - TASK_BITS);

  private Memo() {}

  /** Returns the answered state. The stamp must be positive and below 2^30. */
  public static long of(int stamp, int result) {
    return BranchTable.pair(stamp, result);
  }

  /** Returns a negative number for a claim. */
  public static int stampOf(long memo) {
    return (int) ((memo & ~REUSED) >> 32);
  }

  public static boolean hasResult(long memo) {
    return memo > 0;
  }

  public static int result(long memo) {
    return (int) memo;
  }

  /** Returns the bits that all of one worker's claims share. A claim is these plus its task. */
  public static long claimant(int attempt, int worker) {
    return Long.MIN_VALUE | ((long) attempt << WORKER_BITS | worker) << TASK_BITS;
  }

  public static boolean isClaimedBy(long memo, long claimant) {
    return (memo & ~TASK_MASK) == claimant;
  }

  /** Tells whether any worker in the claimant's attempt has the claim. */
  public static boolean isClaimedInAttemptOf(long memo, long claimant) {
    return (memo ^ claimant) >>> (TASK_BITS + WORKER_BITS) == 0;
  }

  public static int taskOf(long claim) {
    return (int) (claim & TASK_MASK);
  }
}
