package org.lifescope.engine;

/**
 * The ways in which an {@link Engine} can work. All give the same cells. Under a rule of more than
 * two states, {@link #TILES} and {@link #STREAMLIFE} are plain Hashlife.
 */
public enum Algorithm {
  /** Moves between the fast algorithms as the pattern changes. */
  AUTO,
  /** Hashlife in packed arrays: best where the pattern repeats in space or time. */
  HASHLIFE,
  /** Direct stepping that skips settled tiles: best for chaos. */
  TILES,
  /** Hashlife written to be read, and slow: a cross-check for the others. */
  REFERENCE,
  /**
   * Hashlife that advances opposite streams of ships apart: best for self-constructing patterns.
   * Under a rule with B0 and without S8, it is plain Hashlife.
   */
  STREAMLIFE
}
