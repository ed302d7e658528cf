package org.lifescope.engine.hashlife;

import static org.lifescope.engine.hashlife.BranchTable.between;
import static org.lifescope.engine.hashlife.BranchTable.east;
import static org.lifescope.engine.hashlife.BranchTable.pair;
import static org.lifescope.engine.hashlife.BranchTable.west;

import java.lang.invoke.VarHandle;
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
  private static final int BRANCHES_PER_POLL = 1024;

  final IdStack stack;
  final Joiner joiner;

  private final int worker;
  private final Recursion[] team;
  private final Crew crew;
  private final Kernels kernels;
  private final BranchTable branches;
  private final BaseCase baseCase;
  private final Inquiry inquiry;
  private final Plan plan;
  private final Effort effort;
  private Step step = new Step(0, false, 0, 1, false);
  private IntPredicate giveUp = level -> false;
  private int untilPoll = BRANCHES_PER_POLL;

  /** The highest level on this thread's stack that is in the second half of its step. */
  private int secondHalfLevel;

  Recursion(
      int worker,
      Recursion[] team,
      Crew crew,
      Kernels kernels,
      BranchTable branches,
      LeafTable leaves,
      int largestBatch) {
    this.worker = worker;
    this.team = team;
    this.crew = crew;
    this.kernels = kernels;
    this.branches = branches;
    effort = new Effort(crew);
    plan = new Plan(5 * largestBatch);
    joiner = new Joiner(branches, leaves, 4 * largestBatch);
    baseCase = new BaseCase(branches, leaves);
    inquiry = new Inquiry(branches, joiner.branchCursor, 5 * largestBatch);
    stack = inquiry.stack;
  }

  /**
   * Returns a branch's result, with the help of the team.
   *
   * @param giveUp is asked now and then, with {@link #reachedLog2}
   */
  int result(int id, int level, Step attempt, IntPredicate giveUp) {
    for (Recursion member : team) {
      member.step = attempt;
      member.stack.size = 0;
      member.inquiry.claims.size = 0;
      member.inquiry.waits.size = 0;
    }
    this.giveUp = giveUp;
    secondHalfLevel = 0;
    stack.push(id);
    int result = stack.reserve(1);
    inquiry.askAbout(0, 1, result, step.stampAt(level), step.claim());
    answer(0, 0, level);
    return stack.ids[result];
  }

  /** Returns the log2 of about how many generations the last attempt has covered. */
  int reachedLog2() {
    return Math.max(secondHalfLevel - 3, 0);
  }

  boolean hasFoundResults() {
    return effort.branchesDone() > 0;
  }

  /** Works out the claims and meets the waits that lie above these marks, and pops them. */
  private void answer(int firstClaim, int firstWait, int level) {
    if (inquiry.claims.size > firstClaim) {
      computeAll(firstClaim, inquiry.claims.size - firstClaim, level);
    }
    int stamp = step.stampAt(level);
    int wait = inquiry.deliver(firstWait, stamp);
    while (wait < inquiry.waits.size) {
      int awaited = inquiry.waits.ids[wait];
      crew.helpOrWait(worker, level, () -> branches.hasResult(awaited, stamp));
      poll(BRANCHES_PER_POLL / 16);
      wait = inquiry.deliver(wait, stamp);
    }
    inquiry.claims.size = firstClaim;
    inquiry.waits.size = firstWait;
  }

  private void computeAll(int from, int count, int level) {
    int shares = effort.shares(level, count);
    int share = Math.min(step.batch(), (count + shares - 1) / shares);
    if (count <= share) {
      compute(inquiry.claims.ids, from, count, level);
    } else {
      int[] claimed = Arrays.copyOfRange(inquiry.claims.ids, from, from + count);
      crew.share(
          worker,
          level,
          count,
          share,
          (thief, first, end) -> team[thief].compute(claimed, first, end - first, level));
    }
  }

  /** Finds and records the results of a batch of claimed branches. */
  private void compute(int[] claimed, int from, int count, int level) {
    poll(count);
    long doneBefore = effort.branchesDone();
    int results = stack.pushZeros(count);
    if (level == BaseCase.LEVEL) {
      baseCase.advance(claimed, from, count, step, kernels.of(worker), joiner.leafWords);
      joiner.joinLeaves(count, stack.ids, results);
    } else {
      int nine = firstHalf(claimed, from, count, level);
      int four = stack.pushZeros(4 * count);
      planFourParts(nine, count, four);
      if (step.isFullAt(level)) {
        secondHalf(level);
      } else {
        joiner.joinCentres(plan, level - 2, stack.ids);
      }
      planResults(four, count, results);
      joiner.joinAll(plan, stack.ids);
    }
    record(claimed, from, count, step.stampAt(level), results);
    effort.count(level, count, doneBefore);
    stack.size = results;
  }

  /** Pushes the results of each branch's four quadrants, then of each one's five other parts. */
  private int firstHalf(int[] claimed, int from, int count, int level) {
    int firstClaim = inquiry.claims.size;
    int firstWait = inquiry.waits.size;
    int stamp = step.stampAt(level - 1);
    int nine = stack.pushZeros(9 * count);
    int parts = pushQuadrants(claimed, from, count);
    inquiry.askAbout(parts, 4 * count, nine, stamp, step.claim());
    planFiveParts(parts, count, nine + 4 * count);
    inquiry.askAbout(plan, stamp, step.claim());
    if (step.marksReuse()) {
      inquiry.markReuse(parts, stamp);
    }
    answer(firstClaim, firstWait, level - 1);
    return nine;
  }

  /** Finds the results of the planned parts. */
  private void secondHalf(int level) {
    int firstClaim = inquiry.claims.size;
    int firstWait = inquiry.waits.size;
    int stamp = step.stampAt(level - 1);
    int parts = stack.size;
    inquiry.askAbout(plan, stamp, step.claim());
    if (step.marksReuse()) {
      inquiry.markReuse(parts, stamp);
    }
    int outerLevel = secondHalfLevel;
    secondHalfLevel = Math.max(outerLevel, level);
    answer(firstClaim, firstWait, level - 1);
    secondHalfLevel = outerLevel;
  }

  private int pushQuadrants(int[] claimed, int from, int count) {
    int to = stack.reserve(4 * count);
    int[] ids = stack.ids;
    for (int i = 0, at = to; i < count; i++, at += 4) {
      long north = branches.north(claimed[from + i]);
      long south = branches.south(claimed[from + i]);
      ids[at] = west(north);
      ids[at + 1] = east(north);
      ids[at + 2] = west(south);
      ids[at + 3] = east(south);
    }
    return to;
  }

  /** Plans each branch's north, west, centre, east and south part. */
  private void planFiveParts(int quadrants, int count, int to) {
    int[] ids = stack.ids;
    plan.size = 0;
    for (int i = 0, at = quadrants, place = to; i < count; i++, at += 4, place += 5) {
      long nwSouth = branches.south(ids[at]);
      long neSouth = branches.south(ids[at + 1]);
      long swNorth = branches.north(ids[at + 2]);
      long seNorth = branches.north(ids[at + 3]);
      long top = between(branches.north(ids[at]), branches.north(ids[at + 1]));
      long upperMiddle = between(nwSouth, neSouth);
      long lowerMiddle = between(swNorth, seNorth);
      long bottom = between(branches.south(ids[at + 2]), branches.south(ids[at + 3]));
      plan.add(top, upperMiddle, place);
      plan.add(nwSouth, swNorth, place + 1);
      plan.add(upperMiddle, lowerMiddle, place + 2);
      plan.add(neSouth, seNorth, place + 3);
      plan.add(lowerMiddle, bottom, place + 4);
    }
  }

  private void planFourParts(int nine, int count, int to) {
    int[] ids = stack.ids;
    plan.size = 0;
    for (int i = 0; i < count; i++) {
      int corners = nine + 4 * i;
      int cross = nine + 4 * count + 5 * i;
      int north = ids[cross];
      int south = ids[cross + 4];
      long west = pair(ids[cross + 1], ids[cross + 2]);
      long east = pair(ids[cross + 2], ids[cross + 3]);
      plan.add(pair(ids[corners], north), west, to + 4 * i);
      plan.add(pair(north, ids[corners + 1]), east, to + 4 * i + 1);
      plan.add(west, pair(ids[corners + 2], south), to + 4 * i + 2);
      plan.add(east, pair(south, ids[corners + 3]), to + 4 * i + 3);
    }
  }

  private void planResults(int four, int count, int to) {
    int[] ids = stack.ids;
    plan.size = 0;
    for (int i = 0, at = four; i < count; i++, at += 4) {
      plan.add(pair(ids[at], ids[at + 1]), pair(ids[at + 2], ids[at + 3]), to + i);
    }
  }

  private void record(int[] claimed, int from, int count, int stamp, int results) {
    VarHandle.releaseFence();
    for (int i = 0; i < count; i++) {
      branches.setMemo(claimed[from + i], Memo.of(stamp, stack.ids[results + i]));
    }
    crew.wakeWaiters();
  }

  private void poll(int work) {
    untilPoll -= work + 8;
    if (untilPoll < 0) {
      untilPoll = BRANCHES_PER_POLL;
      crew.checkHalt();
      if (giveUp.test(reachedLog2())) {
        throw crew.halt();
      }
    }
  }
}
