package org.lifescope.pattern.tree;

import org.jspecify.annotations.Nullable;

/** A column and a row in a lattice of squares. */
public record Place(long column, long row) {
  // Written out because the generated methods take tens of milliseconds to link at start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place place && column == place.column && row == place.row;
  }

  /** Runs of eight places in a row share a cache line of a hash table. */
  @Override
  public int hashCode() {
    return Long.hashCode(Node.mix(Node.mix(1, column >> 3), row)) << 3 | (int) (column & 7);
  }
}
