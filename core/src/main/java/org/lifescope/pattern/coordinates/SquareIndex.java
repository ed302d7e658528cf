package org.lifescope.pattern.coordinates;

import org.jspecify.annotations.Nullable;

/** A column and a row in a lattice of squares. */
public record SquareIndex(long column, long row) {
  // Written out because the generated methods take tens of milliseconds to link at start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SquareIndex index && column == index.column && row == index.row;
  }

  /** Runs of eight squares in a row share a cache line of a hash table. */
  @Override
  public int hashCode() {
    long mixed = ((column >> 3) * 0x9E3779B97F4A7C15L + row) * 0xBF58476D1CE4E5B9L;
    return (int) (mixed >>> 32) << 3 | (int) (column & 7);
  }
}
