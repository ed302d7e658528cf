package org.lifescope.analysis;

import java.math.BigInteger;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Grid.Topology;

/** Tiles the plane with copies of a grid, so that an object on a seam can be seen whole. */
final class UnrolledGrid {
  private final Grid grid;

  UnrolledGrid(Grid grid) {
    this.grid = grid;
  }

  /** Tells whether both dimensions are finite, so that nothing can escape. */
  static boolean isFinite(Grid grid) {
    return grid.width() != 0 && grid.height() != 0;
  }

  /** Tells whether a point lies past an edge that is joined to nothing. */
  boolean isBeyondWall(Point point) {
    return grid.topology() == Topology.PLANE && !wrapped(point).equals(point);
  }

  /** Returns the cell of the grid of which a point is a copy. */
  Point project(Point point) {
    if (grid.topology() == Topology.PLANE) {
      return point;
    }
    if (!isFinite(grid)) {
      return wrapped(point);
    }
    long u = point.x().longValueExact() - grid.left();
    long v = point.y().longValueExact() - grid.top();
    Spot spot = new Spot(u, v);
    while (spot.u < 0 || spot.u >= grid.width() || spot.v < 0 || spot.v >= grid.height()) {
      spot = spot.v < 0 || spot.v >= grid.height() ? acrossRowSeam(spot) : acrossColumnSeam(spot);
    }
    return point.plus(spot.u - u, spot.v - v);
  }

  /** A position counted from the grid's top-left cell. */
  private record Spot(long u, long v) {}

  private Spot acrossRowSeam(Spot spot) {
    int down = spot.v < 0 ? -1 : 1;
    long v = spot.v - down * grid.height();
    return switch (grid.topology()) {
      case KLEIN_TOP_BOTTOM, CROSS_SURFACE ->
          new Spot(grid.width() - 1 - grid.shiftX() - spot.u, v);
      case SPHERE -> new Spot(grid.width() - 1 - v, spot.u);
      default -> new Spot(spot.u + down * grid.shiftX(), v);
    };
  }

  private Spot acrossColumnSeam(Spot spot) {
    int right = spot.u < 0 ? -1 : 1;
    long u = spot.u - right * grid.width();
    return switch (grid.topology()) {
      case KLEIN_LEFT_RIGHT, CROSS_SURFACE ->
          new Spot(u, grid.height() - 1 - grid.shiftY() - spot.v);
      case SPHERE -> new Spot(spot.v, grid.height() - 1 - u);
      default -> new Spot(u, spot.v + right * grid.shiftY());
    };
  }

  private Point wrapped(Point point) {
    return new Point(
        wrapped(point.x(), grid.left(), grid.width()),
        wrapped(point.y(), grid.top(), grid.height()));
  }

  private static BigInteger wrapped(BigInteger coordinate, long first, long size) {
    BigInteger start = BigInteger.valueOf(first);
    return size == 0
        ? coordinate
        : coordinate.subtract(start).mod(BigInteger.valueOf(size)).add(start);
  }
}
