package org.lifescope.engine.tiles;

import java.util.List;
import org.lifescope.pattern.coordinates.SquareIndex;

/**
 * The 64x64 block of a tile that reaches past the edge of a grid. During a step it lies in one
 * channel of a kernel's rows. Its <i>age</i> is the generations done so far in the step. Each drops
 * a row at either end, so row r of the block is then at {@code r - age}.
 */
final class EdgeBlock {
  final Tile tile;

  /** Whether it has sent or received a ghost in this step. */
  boolean hasCrossing;

  private final Boundary boundary;
  private final long left;
  private final long top;

  // The part of the block that is inside the grid.
  private final long columns;
  private final int firstRow;
  private final int endRow;

  /** Those of the tile's own columns that are the first or the last of the grid. */
  private final long sideColumns;

  private final long[] rows;
  private final int channel;
  private final int channels;

  /** Copies a tile and its rim into a channel of {@code rows}. */
  EdgeBlock(Tile tile, Boundary boundary, long[] rows, int channel, int channels) {
    this.tile = tile;
    this.boundary = boundary;
    this.rows = rows;
    this.channel = channel;
    this.channels = channels;
    left = Tile.leftOf(tile.index) - Tile.RIM;
    top = Tile.topOf(tile.index) - Tile.RIM;
    columns = columnsFrom(boundary.left(), boundary.right());
    sideColumns =
        Tile.OWN_COLUMNS & columns & ~columnsFrom(boundary.left() + 1, boundary.right() - 1);
    firstRow = clamp(boundary.top() - top);
    endRow = clamp(boundary.bottom() + 1 - top);
    tile.gather(Tile.SIDE, rows, channel, channels);
  }

  /** Lists the tile's own live cells that lie on the edge of the grid. */
  void addCellsOnEdge(int age, List<SquareIndex> cells) {
    int end = Math.min(endRow, Tile.RIM + Tile.SIDE);
    for (int row = Math.max(firstRow, Tile.RIM); row < end; row++) {
      long y = top + row;
      long onEdge = y == boundary.top() || y == boundary.bottom() ? Tile.OWN_COLUMNS : sideColumns;
      // Ghosts that have already arrived lie outside the grid's columns.
      long alive = rows[(row - age) * channels + channel] & onEdge & columns;
      for (; alive != 0; alive &= alive - 1) {
        cells.add(new SquareIndex(left + Long.numberOfTrailingZeros(alive), y));
      }
    }
  }

  /** Sets a ghost, unless its row is one of those that the kernel has dropped. */
  void addGhost(SquareIndex ghost, int age) {
    int row = (int) (ghost.row() - top);
    if (row >= age && row < Tile.BLOCK - age) {
      rows[(row - age) * channels + channel] |= 1L << (ghost.column() - left);
    }
  }

  void clearOutside(int age) {
    for (int row = age, at = channel; row < Tile.BLOCK - age; row++, at += channels) {
      rows[at] &= row >= firstRow && row < endRow ? columns : 0;
    }
  }

  void scatter(int age) {
    tile.scatter(Tile.SIDE, rows, (Tile.RIM - age) * channels + channel, channels);
  }

  private long columnsFrom(long firstX, long lastX) {
    return bitsBelow(clamp(lastX + 1 - left)) & ~bitsBelow(clamp(firstX - left));
  }

  private static int clamp(long offset) {
    return (int) Math.max(0, Math.min(offset, Tile.BLOCK));
  }

  private static long bitsBelow(int bit) {
    return bit == Long.SIZE ? -1 : (1L << bit) - 1;
  }
}
