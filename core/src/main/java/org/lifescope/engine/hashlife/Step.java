package org.lifescope.engine.hashlife;

/**
 * One step of Hashlife, of 2^log2 generations. It is <i>full</i> at a level if it is as long as a
 * node of that level allows, so that both halves of the recursion advance in time.
 *
 * @param odd whether it starts from an odd generation of a rule that alternates
 * @param layered whether it keeps opposite streams in two layers
 */
record Step(int log2, boolean odd, boolean layered) {
  /** Returns the step that results at this level take: no more than the level allows. */
  int log2At(int level) {
    return Math.min(log2, level - 2);
  }

  boolean isFullAt(int level) {
    return log2 >= level - 2;
  }

  /** Returns the stamp of the results at a level. Steps that agree there share their results. */
  int stampAt(int level) {
    return 4 * log2At(level) + (layered ? 3 : odd ? 2 : 1);
  }
}
