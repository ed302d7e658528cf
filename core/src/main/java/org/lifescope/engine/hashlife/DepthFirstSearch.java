package org.lifescope.engine.hashlife;

import static org.lifescope.engine.store.BranchTable.between;
import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.pair;
import static org.lifescope.engine.store.BranchTable.west;

import java.lang.invoke.VarHandle;
import org.lifescope.engine.leaves.Leaves;
import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.Memo;
import org.lifescope.engine.store.NodeFactory;

/**
 * Finds the result of a full step by plain calls, if that takes little work.
 *
 * <p>In a machine of many states, a single signal or ant is often all that is new. Each result then
 * waits for the one before, a round of {@link Recursion} has one task, and its bookkeeping costs
 * more than its batches save. Calls are nearly twice as fast there.
 *
 * <p>They cannot pause, so they claim nothing. They give up when their budget is spent or they meet
 * a claim, and the task then goes the usual way, with the results found so far in the memos.
 */
final class DepthFirstSearch {
  /** Keeps the calls within any thread's stack. */
  static final int MAX_LEVEL = 64;

  /** This many results take a fraction of a millisecond. */
  private static final int BUDGET = 512;

  private final NodeFactory factory;
  private final BranchTable branches;
  private final Leaves leaves;
  private final int baseLevel;
  private final int[] base = new int[1];
  private Step step = new Step(0, false, false);
  private long claimant;
  private int budget;
  private long answered;

  /** Keeps the compiler from dropping the loads that only fill the cache. */
  @SuppressWarnings("unused")
  private int sink;

  DepthFirstSearch(NodeFactory factory, Leaves leaves) {
    this.factory = factory;
    this.leaves = leaves;
    branches = factory.branches;
    baseLevel = leaves.baseLevel();
  }

  void begin(Step step, long claimant) {
    this.step = step;
    this.claimant = claimant;
  }

  /** Returns a branch's result, which means nothing if {@link #gaveUp} then holds. */
  int search(int id, int level) {
    budget = BUDGET;
    return workOut(id, level);
  }

  boolean gaveUp() {
    return budget < 0;
  }

  /** Counts the results that it has put in memos. */
  long answered() {
    return answered;
  }

  private int resultOf(int id, int level, int stamp) {
    long memo = branches.memo(id);
    VarHandle.acquireFence();
    return Memo.stampOf(memo) == stamp || id == 0
        ? Memo.result(memo)
        : answer(id, level, stamp, memo);
  }

  private int answer(int id, int level, int stamp, long memo) {
    budget = Memo.isClaimedInAttemptOf(memo, claimant) ? -1 : budget - 1;
    int result = gaveUp() ? 0 : workOut(id, level);
    if (!gaveUp()) {
      branches.swapMemo(id, memo, Memo.of(stamp, result));
      answered++;
    }
    return result;
  }

  private int workOut(int id, int level) {
    if (level == baseLevel) {
      base[0] = id;
      leaves.advance(base, 1, 1 << step.log2At(level), step.odd());
      return base[0];
    }
    int below = level - 1;
    int stamp = step.stampAt(below);
    long north = branches.north(id);
    long south = branches.south(id);
    long top = between(branches.north(west(north)), branches.north(east(north)));
    long nwSouth = branches.south(west(north));
    long neSouth = branches.south(east(north));
    long swNorth = branches.north(west(south));
    long seNorth = branches.north(east(south));
    long bottom = between(branches.south(west(south)), branches.south(east(south)));
    long upper = between(nwSouth, neSouth);
    long lower = between(swNorth, seNorth);
    sink =
        branches.touch(top, upper)
            + branches.touch(nwSouth, swNorth)
            + branches.touch(upper, lower)
            + branches.touch(neSouth, seNorth)
            + branches.touch(lower, bottom);
    int northPart = factory.join(top, upper);
    int westPart = factory.join(nwSouth, swNorth);
    int centrePart = factory.join(upper, lower);
    int eastPart = factory.join(neSouth, seNorth);
    int southPart = factory.join(lower, bottom);

    int nw = resultOf(west(north), below, stamp);
    int n = resultOf(northPart, below, stamp);
    int ne = resultOf(east(north), below, stamp);
    int w = resultOf(westPart, below, stamp);
    int centre = resultOf(centrePart, below, stamp);
    int e = resultOf(eastPart, below, stamp);
    int sw = resultOf(west(south), below, stamp);
    int s = resultOf(southPart, below, stamp);
    int se = resultOf(east(south), below, stamp);
    return gaveUp()
        ? 0
        : secondHalf(
            pair(nw, n),
            pair(n, ne),
            pair(w, centre),
            pair(centre, e),
            pair(sw, s),
            pair(s, se),
            below);
  }

  /** Takes the nine results half way, as the west and east pair of each of their three rows. */
  private int secondHalf(
      long topWest,
      long topEast,
      long west,
      long east,
      long bottomWest,
      long bottomEast,
      int level) {
    int stamp = step.stampAt(level);
    sink =
        branches.touch(topWest, west)
            + branches.touch(topEast, east)
            + branches.touch(west, bottomWest)
            + branches.touch(east, bottomEast);
    int nwPart = factory.join(topWest, west);
    int nePart = factory.join(topEast, east);
    int swPart = factory.join(west, bottomWest);
    int sePart = factory.join(east, bottomEast);
    long north = pair(resultOf(nwPart, level, stamp), resultOf(nePart, level, stamp));
    long south = pair(resultOf(swPart, level, stamp), resultOf(sePart, level, stamp));
    return gaveUp() ? 0 : factory.join(north, south);
  }
}
