package org.lifescope.engine.tiles;

import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Mosaic;
import org.lifescope.pattern.tree.Place;

/**
 * 48x48 cells, a row in the middle of each word. With a rim of 8 cells from its neighbours it fills
 * a 64x64 block, which decides its next 8 generations.
 */
final class Tile {
  static final int SIDE = 48;
  static final int RIM = 8;
  static final int BLOCK = SIDE + 2 * RIM;
  static final int LEAVES_ACROSS = SIDE / Leaf.SIDE;

  /** Directions are numbered in reading order in a 3x3 square, so the opposite of d is 8 - d. */
  static final int DIRECTIONS = 9;

  static final int SELF = 4;

  private static final long OWN_COLUMNS = ((1L << SIDE) - 1) << RIM;
  private static final long WEST_COLUMNS = 0xFFL << RIM;
  private static final long EAST_COLUMNS = 0xFFL << SIDE;
  private static final long[] NO_CELLS = new long[SIDE];

  final Place place;
  final @Nullable Tile[] neighbours = new Tile[DIRECTIONS];

  /** The last pass for which this tile was put on the list of those to step. */
  long wokenFor = -1;

  private long[] rows = new long[SIDE];
  private long[] nextRows = new long[SIDE];
  private int disturbed;
  private Leaf @Nullable [] leaves;

  Tile(Place place) {
    this.place = place;
  }

  boolean isEmpty() {
    return or(rows, 0, SIDE) == 0;
  }

  /** Returns, as bits, the directions of the tiles whose blocks hold any of these live cells. */
  int reach() {
    return directions(or(rows, 0, RIM), or(rows, 0, SIDE), or(rows, SIDE - RIM, SIDE));
  }

  /** Copies this tile's block into one lane of a kernel's rows. */
  void gather(long[] block, int lane, int lanes) {
    gatherBand(0, SIDE - RIM, RIM, block, lane, lanes);
    gatherBand(3, 0, SIDE, block, RIM * lanes + lane, lanes);
    gatherBand(6, 0, RIM, block, (RIM + SIDE) * lanes + lane, lanes);
  }

  private void gatherBand(int westward, int firstRow, int count, long[] block, int to, int lanes) {
    long[] west = rowsToward(westward);
    long[] middle = rowsToward(westward + 1);
    long[] east = rowsToward(westward + 2);
    for (int y = firstRow, at = to; y < firstRow + count; y++, at += lanes) {
      block[at] = west[y] >>> SIDE | middle[y] | east[y] << SIDE;
    }
  }

  /** Takes the next state from a kernel's rows. Neighbours see the old one until the commit. */
  void scatter(long[] block, int from, int lanes) {
    long top = scatterBand(0, RIM, block, from, lanes);
    long middle = scatterBand(RIM, SIDE - RIM, block, from, lanes);
    long bottom = scatterBand(SIDE - RIM, SIDE, block, from, lanes);
    disturbed = directions(top, top | middle | bottom, bottom);
  }

  private long scatterBand(int firstRow, int endRow, long[] block, int from, int lanes) {
    long changes = 0;
    for (int y = firstRow, at = from + firstRow * lanes; y < endRow; y++, at += lanes) {
      long row = block[at] & OWN_COLUMNS;
      changes |= row ^ rows[y];
      nextRows[y] = row;
    }
    return changes;
  }

  /** Moves to the next state, and returns the directions of the tiles whose blocks that changes. */
  int commit() {
    if (disturbed != 0) {
      long[] old = rows;
      rows = nextRows;
      nextRows = old;
      leaves = null;
    }
    return disturbed;
  }

  void put(int leafColumn, int leafRow, Leaf leaf) {
    for (int y = 0; y < Leaf.SIDE; y++) {
      rows[leafRow * Leaf.SIDE + y] |= (long) leaf.row(y) << (RIM + leafColumn * Leaf.SIDE);
    }
  }

  void exportTo(Mosaic mosaic) {
    if (leaves == null) {
      leaves = toLeaves();
    }
    for (int i = 0; i < leaves.length; i++) {
      mosaic.put(
          place.column() * LEAVES_ACROSS + i % LEAVES_ACROSS,
          place.row() * LEAVES_ACROSS + i / LEAVES_ACROSS,
          leaves[i]);
    }
  }

  private Leaf[] toLeaves() {
    Leaf[] made = new Leaf[LEAVES_ACROSS * LEAVES_ACROSS];
    int[] leafRows = new int[Leaf.SIDE];
    for (int i = 0; i < made.length; i++) {
      for (int y = 0; y < Leaf.SIDE; y++) {
        long row = rows[i / LEAVES_ACROSS * Leaf.SIDE + y];
        leafRows[y] = (int) (row >>> (RIM + i % LEAVES_ACROSS * Leaf.SIDE));
      }
      made[i] = Leaf.ofRows(leafRows);
    }
    return made;
  }

  private long[] rowsToward(int direction) {
    Tile neighbour = neighbours[direction];
    return neighbour == null ? NO_CELLS : neighbour.rows;
  }

  private static int directions(long topRows, long allRows, long bottomRows) {
    return across(topRows) | across(allRows) << 3 | across(bottomRows) << 6;
  }

  private static int across(long columns) {
    return any(columns & WEST_COLUMNS) | any(columns) << 1 | any(columns & EAST_COLUMNS) << 2;
  }

  private static int any(long cells) {
    return (int) ((cells | -cells) >>> 63);
  }

  private static long or(long[] rows, int from, int to) {
    long cells = 0;
    for (int y = from; y < to; y++) {
      cells |= rows[y];
    }
    return cells;
  }
}
