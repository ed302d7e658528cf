package org.lifescope.engine.tiles;

import org.lifescope.pattern.coordinates.Seams;
import org.lifescope.rule.Grid;

/** The outermost columns and rows of a bounded grid. Cells beyond them are dead, but for ghosts. */
record Boundary(long left, long top, long right, long bottom, Seams seams) {
  /** Stands for the end of an infinite dimension. No tile comes near it. */
  private static final long OUT_OF_REACH = 1L << 62;

  static Boundary of(Grid grid) {
    return new Boundary(
        grid.hasFiniteWidth() ? grid.left() : -OUT_OF_REACH,
        grid.hasFiniteHeight() ? grid.top() : -OUT_OF_REACH,
        grid.hasFiniteWidth() ? grid.left() + grid.width() - 1 : OUT_OF_REACH,
        grid.hasFiniteHeight() ? grid.top() + grid.height() - 1 : OUT_OF_REACH,
        new Seams(grid));
  }
}
