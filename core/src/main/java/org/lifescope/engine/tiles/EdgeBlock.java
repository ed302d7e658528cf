package org.lifescope.engine.tiles;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.tree.Place;

/**
 * The 64x64 block of a tile that reaches past the edge of a grid. During a pass it lies in one lane
 * of a kernel's rows, where row r of the block has moved up to {@code r - age} after {@code age}
 * generations.
 */
final class EdgeBlock {
  /** One of this tile's own cells shows as a ghost in a block, at the given rows and columns. */
  record Link(int row, int column, EdgeBlock target, int ghostRow, int ghostColumn) {}

  final Place place;

  /** Is worked out when the block is first stepped. */
  Link @Nullable [] links;

  /** The last attempt at a pass in which this block had a lane. */
  long attempt = -1;

  /** Whether it has sent or received a ghost in this pass. */
  boolean hasCrossing;

  private final long left;
  private final long top;

  // The part of the block that is inside the grid.
  private final long columns;
  private final int firstRow;
  private final int endRow;

  private long[] rows = new long[0];
  private int lane;
  private int lanes;

  EdgeBlock(Place place, Boundary boundary) {
    this.place = place;
    left = Tile.leftOf(place) - Tile.RIM;
    top = Tile.topOf(place) - Tile.RIM;
    columns =
        bitsBelow(clamp(boundary.right() + 1 - left)) & ~bitsBelow(clamp(boundary.left() - left));
    firstRow = clamp(boundary.top() - top);
    endRow = clamp(boundary.bottom() + 1 - top);
  }

  /** Returns the tile's own cells that lie on the edge of the grid. */
  List<Place> cellsOnEdge(Boundary boundary) {
    List<Place> cells = new ArrayList<>();
    int ownEnd = Tile.RIM + Tile.SIDE;
    for (int row = Math.max(firstRow, Tile.RIM); row < Math.min(endRow, ownEnd); row++) {
      long y = top + row;
      for (int column = Tile.RIM; column < ownEnd; column++) {
        long x = left + column;
        boolean isOnEdge =
            x == boundary.left()
                || x == boundary.right()
                || y == boundary.top()
                || y == boundary.bottom();
        if (isOnEdge && (columns >>> column & 1) != 0) {
          cells.add(new Place(x, y));
        }
      }
    }
    return cells;
  }

  Link linkTo(EdgeBlock target, Place cell, Place ghost) {
    return new Link(
        (int) (cell.row() - top),
        (int) (cell.column() - left),
        target,
        (int) (ghost.row() - target.top),
        (int) (ghost.column() - target.left));
  }

  void gather(Tile tile, long[] rows, int lane, int lanes) {
    this.rows = rows;
    this.lane = lane;
    this.lanes = lanes;
    hasCrossing = false;
    tile.gather(Tile.SIDE, rows, lane, lanes);
  }

  void scatter(Tile tile, int age) {
    tile.scatter(Tile.SIDE, rows, (Tile.RIM - age) * lanes + lane, lanes);
  }

  boolean isAlive(int row, int column, int age) {
    return (rows[(row - age) * lanes + lane] >>> column & 1) != 0;
  }

  /** Sets a ghost, unless its row is one of those that the kernel has dropped. */
  void addGhost(int row, int column, int age) {
    if (row >= age && row < Tile.BLOCK - age) {
      rows[(row - age) * lanes + lane] |= 1L << column;
    }
  }

  void clearOutside(int age) {
    for (int row = age, at = lane; row < Tile.BLOCK - age; row++, at += lanes) {
      rows[at] &= row >= firstRow && row < endRow ? columns : 0;
    }
  }

  private static int clamp(long offset) {
    return (int) Math.max(0, Math.min(offset, Tile.BLOCK));
  }

  private static long bitsBelow(int bit) {
    return bit == Long.SIZE ? -1 : (1L << bit) - 1;
  }
}
