package org.lifescope.engine.policy;

/**
 * Decides when Hashlife should keep opposite streams in layers. Its clock is the number of branches
 * that have been worked out, so its choices do not depend on the machine's speed.
 *
 * <p>Layers make a branch about a third dearer, and a change either way loses the results found so
 * far. So they begin only if ships that pass close by each other are most of the work, and have
 * been for a quarter of the work so far. Layers then earn credit for the branches that they spare,
 * pay for those that they work out, and end when they are in debt. A short jump never has them.
 */
public final class LayerPolicy {
  private static final double LEAST_STREAM_SHARE = 0.7;
  private static final double LEAST_PASSING_SHARE = 0.12;

  /** In fewer generations, streams pass too little of each other to make up for the sorting. */
  private static final int LONG_JUMP_LOG2 = 13;

  /** After this many branches layers are worth trying, even if the steps are short. */
  private static final long MANY_BRANCHES = 1 << 22;

  /** What layers spare comes in bursts, so they may go this many branches without paying. */
  private static final long MOST_CREDIT = 1 << 23;

  private static final long FIRST_CREDIT = 1 << 20;
  private static final int FIRST_INTERVAL = 1 << 14;
  private static final int LONGEST_INTERVAL = 1 << 18;

  private boolean layered;
  private boolean inShortJump;
  private int interval = FIRST_INTERVAL;
  private long branchesAtStart;
  private long lastReview;
  private long lastSpared;
  private long branchesInFavour;
  private long credit;

  /** Layers are not tried before this many branches. Each failure puts it further off. */
  private long earliestReview;

  public boolean wantsLayers() {
    return layered && !inShortJump;
  }

  /** Returns the count of branches at which to call one of the two review methods. */
  public long nextReview() {
    return inShortJump ? Long.MAX_VALUE : Math.max(lastReview + interval, earliestReview);
  }

  /** Returns how many of the latest branches the next review should look at. */
  public int interval() {
    return interval;
  }

  /** Reviews work that was done without layers. The shares are those of a stream sample. */
  public void reviewPlain(long branches, int stepLog2, double streamShare, double passingShare) {
    boolean inFavour = streamShare >= LEAST_STREAM_SHARE && passingShare >= LEAST_PASSING_SHARE;
    branchesInFavour = inFavour ? branchesInFavour + interval : 0;
    long done = branches - branchesAtStart;
    layered =
        branchesInFavour >= Math.min(done / 4, MANY_BRANCHES)
            && (stepLog2 >= LONG_JUMP_LOG2 || done >= MANY_BRANCHES);
    credit = FIRST_CREDIT;
    interval = layered ? LONGEST_INTERVAL : Math.min(interval + interval / 2, LONGEST_INTERVAL);
    lastReview = branches;
  }

  /** Reviews work that was done with layers, given all the branches that they have spared. */
  public void reviewLayered(long branches, long spared) {
    long gain = (spared - lastSpared) - (branches - lastReview);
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
    earliestReview = branches + 8 * Math.max(branches - branchesAtStart, FIRST_CREDIT);
  }

  /** Notes the length of a jump. The work of short jumps counts neither for layers nor against. */
  public void beginJump(long branches, int jumpLog2) {
    if (inShortJump) {
      branchesAtStart += branches - lastReview;
      lastReview = branches;
    }
    inShortJump = jumpLog2 < LONG_JUMP_LOG2;
  }

  /** Notes that another pattern has been loaded, so that reviews become frequent again. */
  public void restart(long branches) {
    if (!layered) {
      branchesAtStart = branches;
      lastReview = branches;
      interval = FIRST_INTERVAL;
      branchesInFavour = 0;
    }
  }
}
