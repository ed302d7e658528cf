package org.lifescope.engine.hashlife;

import org.lifescope.engine.step.Crew;

/**
 * One thread's measure of its work, from which it judges what is worth sharing. A branch may be one
 * lookup away from its result or millions, and only the recent past tells which.
 */
final class Effort {
  /** A share must come to this many branches to be worth handing over. */
  private static final int LEAST_SHARE = 24;

  /** Work is cut into shares of this many branches even when no thread is idle yet. */
  private static final int GOOD_SHARE = 256;

  private static final int LEVELS_TOLD_APART = 64;
  private static final int BATCHES_AVERAGED = 8;

  private final Crew crew;

  /** How many branches a branch of each level has lately come to, with all those below it. */
  private final float[] costs = new float[LEVELS_TOLD_APART];

  private long branchesDone;

  Effort(Crew crew) {
    this.crew = crew;
  }

  long branchesDone() {
    return branchesDone;
  }

  /** Counts a finished batch, which began when {@link #branchesDone} was {@code doneBefore}. */
  void count(int level, int batch, long doneBefore) {
    branchesDone += batch;
    float cost = (float) (branchesDone - doneBefore) / batch;
    int kind = level % LEVELS_TOLD_APART;
    costs[kind] += (cost - costs[kind]) / BATCHES_AVERAGED;
  }

  /** Returns into how many shares to cut the work on that many branches. */
  int shares(int level, int count) {
    float work = count * costs[level % LEVELS_TOLD_APART];
    if (work < 2 * LEAST_SHARE || crew.size() == 1) {
      return 1;
    }
    float wanted = Math.max(1 + crew.idle(), Math.min(work / GOOD_SHARE, 2 * crew.size()));
    return (int) Math.min(wanted, work / LEAST_SHARE);
  }
}
