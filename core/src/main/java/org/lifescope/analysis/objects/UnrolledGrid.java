package org.lifescope.analysis.objects;

import java.math.BigInteger;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.pattern.coordinates.Seams;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Grid.Topology;

/** The plane tiled with copies of a grid, on which an object that lies across a seam is whole. */
record UnrolledGrid(Grid grid, Seams seams) {
  UnrolledGrid(Grid grid) {
    this(grid, new Seams(grid));
  }

  /** Tells whether a position lies past a wall, which is an edge that is joined to nothing. */
  boolean isBeyondWall(Position position) {
    return grid.topology() == Topology.PLANE && !wrapped(position).equals(position);
  }

  /** Returns the cell of the grid of which a position is a copy. */
  Position project(Position copy) {
    if (grid.topology() == Topology.PLANE) {
      return copy;
    }
    if (!grid.isFinite()) {
      return wrapped(copy);
    }
    SquareIndex cell = seams.sourceOf(copy.x().longValueExact(), copy.y().longValueExact());
    return Position.of(cell.column(), cell.row());
  }

  private Position wrapped(Position at) {
    return new Position(
        grid.hasFiniteWidth() ? wrapped(at.x(), grid.left(), grid.width()) : at.x(),
        grid.hasFiniteHeight() ? wrapped(at.y(), grid.top(), grid.height()) : at.y());
  }

  private static BigInteger wrapped(BigInteger value, long first, long size) {
    BigInteger start = BigInteger.valueOf(first);
    return value.subtract(start).mod(BigInteger.valueOf(size)).add(start);
  }
}
