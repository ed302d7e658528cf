package org.lifescope.engine.store;

/**
 * What a branch knows of its result, in one long that all workers share without a lock.
 *
 * <p><b>States.</b> A memo is <i>unknown</i> (0), <i>claimed</i> (negative) or <i>answered</i>
 * (positive). An answer with another step's stamp counts as unknown, and so does a claim from an
 * attempt that was dropped. So neither a change of step nor a cancel has to visit the memos.
 *
 * <pre>
 * claimed    1 | attempt: 27 bits | worker: 8 bits | task: 28 bits
 * answered   0 | REUSED | stamp of the step: 30 bits | id of the result: 32 bits
 * </pre>
 *
 * <p><b>Who may write.</b>
 *
 * <ul>
 *   <li>Any worker may claim an unknown memo, by compare-and-set. One that loses the race watches
 *       for the answer. A worker that adds a branch may publish it with its own claim in place.
 *   <li>Only the worker with the claim may answer a claimed memo. If it hands the branch to
 *       another, through a mailbox, that one writes its own claim over the first. Neither write can
 *       race with another.
 *   <li>Any worker may answer an unknown memo without a claim, by compare-and-set.
 *   <li>Any worker may set {@link #REUSED} on a current answer, since all write the same value.
 *   <li>While every worker is paused, the {@link Collector} renumbers or drops answers. Claims
 *       stay.
 * </ul>
 *
 * <p><b>Fences.</b> Slots and memos are read plainly, so that one fence can serve a whole batch.
 * This relies on longs not tearing, which holds on every 64-bit JVM. Whoever learns an id from
 * another thread passes an acquire fence before reading that record, and there are three ways to
 * learn one.
 *
 * <ol>
 *   <li>From the index. The compare-and-set on a slot, in either table's {@code intern}, releases
 *       the record. It pairs with the fences in {@code BranchTable.intern}, {@code LeafTable.holds}
 *       and {@code InternTable.keepMatches}, and with the first in {@link LookupBatch#answerKnown}.
 *   <li>From a memo. The release fence in {@code Requests.answer} pairs with the fences in {@code
 *       Requests.ask}, {@code checkWatched} and {@code DepthFirstSearch.resultOf}, and with the
 *       second in {@code answerKnown}. That also covers the memos that {@code
 *       Recursion.askForQuadrant} read earlier in the same round.
 *   <li>From a side table. The fence in {@link SideTable#set} pairs with that in {@link
 *       SideTable#get}.
 * </ol>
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

  /** Returns the stamp of an answer, 0 for an unknown memo, and a negative number for a claim. */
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
