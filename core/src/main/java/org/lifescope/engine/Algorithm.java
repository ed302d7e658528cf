package org.lifescope.engine;

/** The ways in which an {@link Engine} can work. All give the same cells. */
public enum Algorithm {
  /** Moves between the two fast algorithms as the pattern changes. */
  AUTO,
  /** Hashlife in packed arrays: best where the pattern repeats in space or time. */
  HASHLIFE,
  /** Direct stepping that skips settled tiles: best for chaos. */
  TILES,
  /** Hashlife written to be read, and slow: a cross-check for the others. */
  REFERENCE
}
