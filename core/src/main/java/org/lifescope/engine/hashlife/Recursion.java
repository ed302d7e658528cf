package org.lifescope.engine.hashlife;

import static org.lifescope.engine.hashlife.BranchTable.between;
import static org.lifescope.engine.hashlife.BranchTable.east;
import static org.lifescope.engine.hashlife.BranchTable.pair;
import static org.lifescope.engine.hashlife.BranchTable.west;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Crew;

/**
 * One thread's part in Gosper's recursion, taken a batch of branches at a time. A batch lets cache
 * misses overlap, fills the kernel's vectors, and is the unit that other threads steal.
 *
 * <p>All work in progress is ids on {@link #stack}. A halt leaves them there, for a collection to
 * keep, and the next attempt finds their results and is soon back where this one stopped.
 */
final class Recursion {
  static final int MAX_BATCH = Integer.getInteger("batch", 128);

  /**
   * Fewer branches than this, scaled to the base level, are not worth handing to another thread.
   */
  private static final int LEAST_SHARE = Integer.getInteger("share", 64);

  private static final int BATCHES_PER_POLL = 32;

  final IdStack stack = new IdStack();
  final Joiner joiner;

  private final int worker;
  private final Recursion[] team;
  private final Crew crew;
  private final Kernels kernels;
  private final BranchTable branches;
  private final BaseCase baseCase;
  private Step step = new Step(0, false, 0, 1);
  private IntPredicate giveUp = level -> false;
  private int batches;
  private boolean foundResults;

  /** The highest level on this thread's stack that is in the second half of its step. */
  private int secondHalfLevel;

  Recursion(
      int worker,
      Recursion[] team,
      Crew crew,
      Kernels kernels,
      BranchTable branches,
      LeafTable leaves) {
    this.worker = worker;
    this.team = team;
    this.crew = crew;
    this.kernels = kernels;
    this.branches = branches;
    joiner = new Joiner(branches, leaves);
    baseCase = new BaseCase(branches, leaves);
  }

  /**
   * Returns a branch's result, with the help of the team.
   *
   * @param giveUp is asked now and then, with the log2 of about how many generations are done
   */
  int result(int id, int level, Step attempt, IntPredicate giveUp) {
    for (Recursion member : team) {
      member.step = attempt;
      member.stack.size = 0;
    }
    this.giveUp = giveUp;
    secondHalfLevel = 0;
    stack.push(id);
    int at = resolve(0, 1, level);
    return stack.ids[at];
  }

  /** Returns the log2 of about how many generations the last attempt has covered. */
  int reachedLog2() {
    return Math.max(secondHalfLevel - 3, 0);
  }

  boolean hasFoundResults() {
    return foundResults;
  }

  /** Pushes the results of {@code count} branches on the stack, and returns where they start. */
  private int resolve(int from, int count, int level) {
    int stamp = step.stampAt(level);
    int results = stack.reserve(count);
    int claimed = claimUnknown(from, count, stamp, results);
    if (claimed > 0) {
      computeAll(results, claimed, level);
    }
    for (int i = copyKnown(from, 0, count, stamp, results);
        i < count;
        i = copyKnown(from, i, count, stamp, results)) {
      await(stack.ids[from + i], stamp, level);
    }
    return results;
  }

  /** Claims the branches that have no result and no other claim, and lists them at {@code to}. */
  private int claimUnknown(int from, int count, int stamp, int to) {
    int[] ids = stack.ids;
    long claim = step.claim();
    int oldBelow = joiner.newestId() - (branches.capacity() >> 4);
    int claimed = 0;
    for (int i = 0; i < count; i++) {
      int id = ids[from + i];
      if (id == 0) {
        continue;
      }
      long memo = branches.memo(id);
      if (Memo.stampOf(memo) == stamp) {
        if (memo < Memo.REUSED && id < oldBelow) {
          branches.setMemo(id, memo | Memo.REUSED);
        }
      } else if (memo != claim && branches.swapMemo(id, memo, claim)) {
        ids[to + claimed++] = id;
      }
    }
    return claimed;
  }

  /** Copies results until one is not ready, and returns its place. */
  private int copyKnown(int from, int first, int count, int stamp, int to) {
    int[] ids = stack.ids;
    for (int i = first; i < count; i++) {
      int id = ids[from + i];
      long memo = branches.memo(id);
      if ((Memo.stampOf(memo) ^ stamp) * (long) id != 0) {
        return i;
      }
      ids[to + i] = Memo.result(memo);
    }
    return count;
  }

  private void await(int id, int stamp, int level) {
    for (int idleRounds = 0; Memo.stampOf(branches.memo(id)) != stamp; ) {
      idleRounds = crew.helpOrPause(worker, level, idleRounds);
      poll();
    }
  }

  private void computeAll(int from, int count, int level) {
    int share = step.batch();
    int leastShare = Math.max(1, LEAST_SHARE >> Math.min(level - BaseCase.LEVEL, 30));
    if (count >= 2 * leastShare) {
      int workers = 1 + Math.max(crew.idle(), 0);
      share = Math.min(share, Math.max(leastShare, (count + workers - 1) / workers));
    }
    if (count <= share) {
      compute(from, count, level);
    } else {
      int[] claimed = Arrays.copyOfRange(stack.ids, from, from + count);
      crew.share(
          worker,
          level,
          count,
          share,
          (thief, first, end) -> team[thief].computeShare(claimed, first, end - first, level));
    }
  }

  private void computeShare(int[] claimed, int first, int count, int level) {
    int from = stack.reserve(count);
    System.arraycopy(claimed, first, stack.ids, from, count);
    compute(from, count, level);
    stack.size = from;
  }

  /** Finds and records the results of a batch of claimed branches. */
  private void compute(int from, int count, int level) {
    poll();
    int results = stack.reserve(count);
    if (level == BaseCase.LEVEL) {
      baseCase.advance(stack.ids, from, count, step, kernels.of(worker), joiner.leafWords);
      joiner.joinLeaves(count, stack.ids, results);
    } else {
      int nine = resolve(pushNineParts(from, count), 9 * count, level - 1);
      int four =
          step.isFullAt(level)
              ? secondHalf(nine, count, level)
              : pushFourCentres(nine, count, level - 2);
      joinFours(four, count, results);
    }
    record(from, count, step.stampAt(level), results);
    foundResults = true;
    stack.size = results;
  }

  private int secondHalf(int nine, int count, int level) {
    int outerLevel = secondHalfLevel;
    secondHalfLevel = Math.max(outerLevel, level);
    int four = resolve(pushFourParts(nine, count), 4 * count, level - 1);
    secondHalfLevel = outerLevel;
    return four;
  }

  /** Pushes each branch's four quadrants, then each one's north, west, centre, east and south. */
  private int pushNineParts(int from, int count) {
    int to = stack.reserve(9 * count);
    int[] ids = stack.ids;
    for (int i = 0; i < count; i++) {
      long north = branches.north(ids[from + i]);
      long south = branches.south(ids[from + i]);
      ids[to + 4 * i] = west(north);
      ids[to + 4 * i + 1] = east(north);
      ids[to + 4 * i + 2] = west(south);
      ids[to + 4 * i + 3] = east(south);
    }
    joiner.prefetch(ids, to, 4 * count);
    for (int i = 0; i < count; i++) {
      planFiveParts(ids, to + 4 * i, 5 * i);
    }
    joiner.joinPlanned(5 * count, ids, to + 4 * count);
    return to;
  }

  private void planFiveParts(int[] ids, int quadrants, int to) {
    long nwSouth = branches.south(ids[quadrants]);
    long neSouth = branches.south(ids[quadrants + 1]);
    long swNorth = branches.north(ids[quadrants + 2]);
    long seNorth = branches.north(ids[quadrants + 3]);
    long top = between(branches.north(ids[quadrants]), branches.north(ids[quadrants + 1]));
    long bottom = between(branches.south(ids[quadrants + 2]), branches.south(ids[quadrants + 3]));
    joiner.plan(to, top, between(nwSouth, neSouth));
    joiner.plan(to + 1, nwSouth, swNorth);
    joiner.plan(to + 2, between(nwSouth, neSouth), between(swNorth, seNorth));
    joiner.plan(to + 3, neSouth, seNorth);
    joiner.plan(to + 4, between(swNorth, seNorth), bottom);
  }

  private int pushFourParts(int nine, int count) {
    int to = stack.reserve(4 * count);
    planFourParts(nine, count);
    joiner.joinPlanned(4 * count, stack.ids, to);
    return to;
  }

  private int pushFourCentres(int nine, int count, int partLevel) {
    int to = stack.reserve(4 * count);
    planFourParts(nine, count);
    joiner.joinPlannedCentres(4 * count, partLevel, stack.ids, to);
    return to;
  }

  private void planFourParts(int nine, int count) {
    int[] ids = stack.ids;
    for (int i = 0; i < count; i++) {
      int corners = nine + 4 * i;
      int cross = nine + 4 * count + 5 * i;
      long west = pair(ids[cross + 1], ids[cross + 2]);
      long east = pair(ids[cross + 2], ids[cross + 3]);
      joiner.plan(4 * i, pair(ids[corners], ids[cross]), west);
      joiner.plan(4 * i + 1, pair(ids[cross], ids[corners + 1]), east);
      joiner.plan(4 * i + 2, west, pair(ids[corners + 2], ids[cross + 4]));
      joiner.plan(4 * i + 3, east, pair(ids[cross + 4], ids[corners + 3]));
    }
  }

  private void joinFours(int four, int count, int to) {
    int[] ids = stack.ids;
    for (int i = 0, at = four; i < count; i++, at += 4) {
      joiner.plan(i, pair(ids[at], ids[at + 1]), pair(ids[at + 2], ids[at + 3]));
    }
    joiner.joinPlanned(count, ids, to);
  }

  private void record(int from, int count, int stamp, int results) {
    int[] ids = stack.ids;
    for (int i = 0; i < count; i++) {
      branches.setMemo(ids[from + i], Memo.of(stamp, ids[results + i]));
    }
  }

  private void poll() {
    if (++batches % BATCHES_PER_POLL == 0) {
      crew.checkHalt();
      if (giveUp.test(reachedLog2())) {
        throw crew.halt();
      }
    }
  }
}
