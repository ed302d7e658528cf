package org.lifescope.engine.tiles;

import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.building.LatticeBuilder;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.pattern.tree.Leaf;

/**
 * A square of 48x48 cells, with each row in the middle bits of a word. With a <i>rim</i> of 8 cells
 * from its neighbours it fills a 64x64 <i>block</i>, which decides its next 8 generations.
 *
 * <p>In a step, {@link #gather} copies the block to a kernel, {@link #scatter} takes the next state
 * back, and {@link #commit} shows that to the neighbours once all have been gathered. Only rows
 * within a rim's width of the last change are <i>due</i>, since the others would not change.
 */
final class Tile {
  static final int SIDE = 48;
  static final int RIM = 8;
  static final int BLOCK = SIDE + 2 * RIM;
  static final int LEAVES_ACROSS = SIDE / Leaf.SIDE;

  /** Directions are numbered in reading order in a 3x3 square, so the opposite of d is 8 - d. */
  static final int DIRECTIONS = 9;

  static final int SELF = 4;

  static final long OWN_COLUMNS = ((1L << SIDE) - 1) << RIM;
  private static final long WEST_COLUMNS = 0xFFL << RIM;
  private static final long EAST_COLUMNS = 0xFFL << SIDE;
  private static final long[] NO_CELLS = new long[SIDE];

  final SquareIndex index;

  /** Whether the tile is one of the {@link EdgeTiles}. */
  final boolean isAtEdge;

  final @Nullable Tile[] neighbours = new Tile[DIRECTIONS];

  /** The number of the latest step for which this tile was woken. */
  long awakeInStep = -1;

  private long[] rows = new long[SIDE];

  /** A sleeping tile has no array of its own here. */
  private long[] nextRows = NO_CELLS;

  // The rows that the coming step must step, and those that the last one changed.
  private int firstDue;
  private int endDue;
  private int firstChanged;
  private int endChanged;

  private int affectedDirections;
  private Leaf @Nullable [] leaves; // The last export, until the cells change.

  Tile(SquareIndex index, boolean isAtEdge) {
    this.index = index;
    this.isAtEdge = isAtEdge;
  }

  static long leftOf(SquareIndex index) {
    return index.column() * SIDE;
  }

  /** Tiles line up with a tree's leaves, whose top rows are at 1 more than a multiple of 16. */
  static long topOf(SquareIndex index) {
    return index.row() * SIDE + 1;
  }

  /** Returns the index of the tile that holds a cell. */
  static SquareIndex indexOf(long x, long y) {
    return new SquareIndex(Math.floorDiv(x, SIDE), Math.floorDiv(y - 1, SIDE));
  }

  /** Makes ready for a step, with no row due yet. It takes a spare array if there is one. */
  void wake(Deque<long[]> spares) {
    firstDue = SIDE;
    endDue = 0;
    if (nextRows == NO_CELLS) {
      nextRows = spares.isEmpty() ? new long[SIDE] : spares.pop();
    }
  }

  /** Makes every row due. */
  void makeAllDue() {
    firstDue = 0;
    endDue = SIDE;
  }

  /**
   * Makes due the rows near another tile's last change. This tile lies in that direction from it.
   */
  void makeDueNear(Tile changed, int direction) {
    int offset = (direction / 3 - 1) * SIDE;
    firstDue = Math.min(firstDue, Math.max(0, changed.firstChanged - RIM - offset));
    endDue = Math.max(endDue, Math.min(SIDE, changed.endChanged + RIM - offset));
  }

  /** Returns the number of rows from the first that is due to the last. */
  int rowsDue() {
    return endDue - firstDue;
  }

  void sleep(Deque<long[]> spares) {
    spares.push(nextRows);
    nextRows = NO_CELLS;
  }

  int population() {
    int population = 0;
    for (long row : rows) {
      population += Long.bitCount(row);
    }
    return population;
  }

  /** Returns a number that tiles with the same cells share, and others seldom do. */
  int fingerprint() {
    return Arrays.hashCode(rows);
  }

  void addTo(Extent extent) {
    for (int y = 0; y < SIDE; y++) {
      extent.addRow(rows[y], leftOf(index) - RIM, topOf(index) + y);
    }
  }

  boolean isEmpty() {
    return or(rows, 0, SIDE) == 0;
  }

  /** Returns, as bits, the directions of the tiles whose blocks hold any of these live cells. */
  int reach() {
    return directions(or(rows, 0, RIM), or(rows, 0, SIDE), or(rows, SIDE - RIM, SIDE));
  }

  /**
   * Copies {@code height} rows that include those due, with the rim around them, into one channel
   * of a kernel's rows.
   */
  void gather(int height, long[] block, int channel, int channels) {
    int first = Math.min(firstDue, SIDE - height) - RIM;
    int end = first + height + 2 * RIM;
    int at = gatherBand(0, SIDE + first, SIDE, block, channel, channels);
    at = gatherBand(3, Math.max(first, 0), Math.min(end, SIDE), block, at, channels);
    gatherBand(6, 0, end - SIDE, block, at, channels);
  }

  private int gatherBand(
      int westward, int firstRow, int endRow, long[] block, int to, int channels) {
    int at = to;
    if (firstRow < endRow) {
      long[] west = rowsToward(westward);
      long[] middle = rowsToward(westward + 1);
      long[] east = rowsToward(westward + 2);
      for (int y = firstRow; y < endRow; y++, at += channels) {
        block[at] = west[y] >>> SIDE | middle[y] | east[y] << SIDE;
      }
    }
    return at;
  }

  /**
   * Takes the next state of the rows that were gathered, from a kernel's rows. Neighbours see the
   * old state until the commit.
   */
  void scatter(int height, long[] block, int from, int channels) {
    int first = Math.min(firstDue, SIDE - height);
    int end = first + height;
    long changes = 0;
    for (int y = first, at = from; y < end; y++, at += channels) {
      long row = block[at] & OWN_COLUMNS;
      changes |= row ^ rows[y];
      nextRows[y] = row;
    }
    affectedDirections = 0;
    if (changes != 0) {
      System.arraycopy(rows, 0, nextRows, 0, first);
      System.arraycopy(rows, end, nextRows, end, SIDE - end);
      while (rows[first] == nextRows[first]) {
        first++;
      }
      while (rows[end - 1] == nextRows[end - 1]) {
        end--;
      }
      firstChanged = first;
      endChanged = end;
      affectedDirections = directions(changesIn(first, RIM), changes, changesIn(SIDE - RIM, end));
    }
  }

  private long changesIn(int firstRow, int endRow) {
    long changes = 0;
    for (int y = firstRow; y < endRow; y++) {
      changes |= rows[y] ^ nextRows[y];
    }
    return changes;
  }

  /** Moves to the next state, and returns the directions of the tiles whose blocks have changed. */
  int commit() {
    if (affectedDirections != 0) {
      long[] old = rows;
      rows = nextRows;
      nextRows = old;
      leaves = null;
    }
    return affectedDirections;
  }

  void put(int leafColumn, int leafRow, Leaf leaf) {
    for (int y = 0; y < Leaf.SIDE; y++) {
      rows[leafRow * Leaf.SIDE + y] |= (long) leaf.row(y) << (RIM + leafColumn * Leaf.SIDE);
    }
  }

  void exportTo(LatticeBuilder lattice) {
    if (leaves == null) {
      leaves = toLeaves();
    }
    for (int i = 0; i < leaves.length; i++) {
      lattice.put(
          index.column() * LEAVES_ACROSS + i % LEAVES_ACROSS,
          index.row() * LEAVES_ACROSS + i / LEAVES_ACROSS,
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
