package org.lifescope.engine.policy;

/**
 * Decides when Hashlife should keep opposite streams in layers. It goes by work and not by time: at
 * each review it is told how many branches have been worked out, and what they showed.
 *
 * <p>Layers make a branch about a third dearer, and a change either way loses the results found so
 * far. So they begin only if ships pass close by each other and are most of the work, and the more
 * work a change would lose, the longer that must have been so. They end when they have long failed
 * to spare more than they cost. A short jump never has them.
 */
public final class LayerPolicy {
  private static final double LEAST_STREAM_SHARE = 0.7;
  private static final double LEAST_PASSING_SHARE = 0.12;
  private static final double SPARED_PER_BRANCH_TO_PAY = 1;

  /** In fewer generations, streams pass too little of each other to make up for the sorting. */
  private static final int LONG_LOG2 = 13;

  /** A run of this many branches is long enough for layers, even if it goes in short steps. */
  private static final long LONG_RUN = 1 << 22;

  /** What layers spare comes in bursts, so they may go this many branches without paying. */
  private static final long MOST_CREDIT = 1 << 23;

  private static final long FIRST_CREDIT = 1 << 20;
  private static final int FIRST_INTERVAL = 1 << 14;
  private static final int LONGEST_INTERVAL = 1 << 18;

  private boolean layered;
  private boolean inShortJump;
  private int interval = FIRST_INTERVAL;
  private long start;
  private long lastReview;
  private long lastSpared;
  private long branchesInFavour;
  private double credit;

  /** Layers are not tried before this many branches. Each failure puts it further off. */
  private long earliest;

  public boolean wantsLayers() {
    return layered && !inShortJump;
  }

  /** Returns the count of branches at which to call one of the two review methods. */
  public long nextReview() {
    return inShortJump ? Long.MAX_VALUE : Math.max(lastReview + interval, earliest);
  }

  /** Returns how many of the latest branches the next review should look at. */
  public int interval() {
    return interval;
  }

  /**
   * Reviews a run without layers.
   *
   * @param streamShare of the latest branches, those that held only ships in flight
   * @param passingShare of the pattern's parts, those in which ships pass close by each other
   */
  public void reviewPlain(long branches, int stepLog2, double streamShare, double passingShare) {
    boolean inFavour = streamShare >= LEAST_STREAM_SHARE && passingShare >= LEAST_PASSING_SHARE;
    branchesInFavour = inFavour ? branchesInFavour + interval : 0;
    long done = branches - start;
    layered =
        branchesInFavour >= Math.min(done / 4, LONG_RUN)
            && (stepLog2 >= LONG_LOG2 || done >= LONG_RUN);
    credit = FIRST_CREDIT;
    interval = layered ? LONGEST_INTERVAL : Math.min(interval + interval / 2, LONGEST_INTERVAL);
    lastReview = branches;
  }

  /**
   * Reviews a run with layers, by the total of the branches that they are thought to have spared.
   */
  public void reviewLayered(long branches, long spared) {
    double gain = (spared - lastSpared) / SPARED_PER_BRANCH_TO_PAY - (branches - lastReview);
    credit = Math.min(credit + gain, MOST_CREDIT);
    lastReview = branches;
    lastSpared = spared;
    if (credit < 0) {
      giveUpLayers(branches);
    }
  }

  /** Notes that layers have failed, or did not fit in memory. */
  public void giveUpLayers(long branches) {
    layered = false;
    branchesInFavour = 0;
    earliest = branches + 8 * Math.max(branches - start, FIRST_CREDIT);
  }

  /** Notes the length of a jump. The work of short jumps counts neither for layers nor against. */
  public void beginJump(long branches, int jumpLog2) {
    if (inShortJump) {
      start += branches - lastReview;
      lastReview = branches;
    }
    inShortJump = jumpLog2 < LONG_LOG2;
  }

  /** Notes that another pattern has been loaded, which deserves a close look. */
  public void restart(long branches) {
    if (!layered) {
      start = branches;
      lastReview = branches;
      interval = FIRST_INTERVAL;
      branchesInFavour = 0;
    }
  }
}
