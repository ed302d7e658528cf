package org.lifescope.engine.hashlife;

/**
 * One attempt at advancing 2^log2 generations.
 *
 * @param odd whether it starts from an odd generation of a rule that alternates
 * @param claim the {@link Memo} of the branches that this attempt is working on
 * @param batch how many branches of a level to work on together
 * @param marksReuse whether a collection is near enough to note which results are worth keeping
 */
record Step(int log2, boolean odd, long claim, int batch, boolean marksReuse) {
  /** Returns the step that results at this level take: no more than the level allows. */
  int log2At(int level) {
    return Math.min(log2, level - 2);
  }

  boolean isFullAt(int level) {
    return log2 >= level - 2;
  }

  int stampAt(int level) {
    return Memo.stamp(log2At(level), odd);
  }
}
