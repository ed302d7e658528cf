package org.lifescope.pattern.building;

import java.util.Arrays;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/**
 * Builds a root from runs of live cells that come in reading order, less than 2^62 from the origin.
 *
 * <p>Sixteen rows of cells, a <i>band</i>, make a strip of leaves. Two strips fold into one strip
 * of the level above, like a carry in binary counting, so each level holds one strip at most. Equal
 * neighbours are kept as one <i>span</i>, so the work is in proportion to the number of runs,
 * however long they are.
 */
public final class RowBuilder {
  private static final int ROOT_LEVEL = 63;

  /** Added to coordinates, to count them from the corner of a root of that level. */
  private static final long HALF = 1L << (ROOT_LEVEL - 1);

  private static final int LAST_IN_LEAF = Leaf.SIDE - 1;
  private static final int FULL_ROW = (1 << Leaf.SIDE) - 1;

  /** How many leaves are put together at a time. */
  private static final int BATCH = Long.SIZE;

  private final long[] batch = new long[Leaf.WORDS * BATCH];
  private final CellRow[] rows = new CellRow[Leaf.SIDE];
  private final RecentNodes recent = new RecentNodes();
  private long band = -1;

  /** For each level, the strip that waits to be folded with the one south of it. */
  private final NodeStrip[] waiting = new NodeStrip[ROOT_LEVEL + 1];

  public RowBuilder() {
    for (int y = 0; y < rows.length; y++) {
      rows[y] = new CellRow();
    }
    for (int level = Leaf.LEVEL; level <= ROOT_LEVEL; level++) {
      waiting[level] = new NodeStrip(level, -1);
    }
  }

  /** Makes {@code length} cells alive, from (x, y) rightwards. */
  public void addRun(long x, long y, long length) {
    long row = y - 1 + HALF;
    if (row >> Leaf.LEVEL != band) {
      finishBand();
      band = row >> Leaf.LEVEL;
    }
    rows[(int) row & LAST_IN_LEAF].addRun(x + HALF, x + HALF + length - 1);
  }

  /** Returns the root. The builder cannot be used again. */
  public Branch toRoot() {
    finishBand();
    for (int level = Leaf.LEVEL; level < ROOT_LEVEL; level++) {
      if (waiting[level].size > 0) {
        add(fold(waiting[level], new NodeStrip(level, -1)));
      }
    }
    return (Branch) waiting[ROOT_LEVEL].at(0);
  }

  private void finishBand() {
    NodeStrip strip = new NodeStrip(Leaf.LEVEL, band);
    long column = 0;
    for (long change = nextChange(0); change != Long.MAX_VALUE; change = nextChange(column)) {
      // Where no row changes for a whole batch, one leaf stands for the stretch.
      boolean uniform = change - column >= BATCH;
      for (long live = gather(column, uniform ? 1 : BATCH); live != 0; live &= live - 1) {
        int index = Long.numberOfTrailingZeros(live);
        strip.add(column + index, uniform ? change : column + index + 1, takeLeaf(index));
      }
      column = uniform ? change : column + BATCH;
    }
    for (CellRow row : rows) {
      row.size = 0;
      row.cursor = 0;
    }
    if (strip.size > 0) {
      add(strip);
    }
  }

  private long nextChange(long column) {
    long change = Long.MAX_VALUE;
    for (CellRow row : rows) {
      change = Math.min(change, row.nextChange(column));
    }
    return change;
  }

  /** Copies columns of the rows into the batch, and returns a bit for each that has a live cell. */
  private long gather(long first, int count) {
    long live = 0;
    for (int y = 0; y < Leaf.SIDE; y++) {
      CellRow row = rows[y];
      for (int i = row.cursor; i < row.size && row.starts[i] < first + count; i++) {
        long cells = (long) row.cells[i] << (Leaf.SIDE * (y & 3));
        int end = (int) Math.min(row.ends[i] - first, count);
        for (int index = (int) Math.max(row.starts[i] - first, 0); index < end; index++) {
          batch[Leaf.WORDS * index + (y >> 2)] |= cells;
          live |= 1L << index;
        }
      }
    }
    return live;
  }

  private Node takeLeaf(int index) {
    int at = Leaf.WORDS * index;
    Node leaf = recent.leaf(batch[at], batch[at + 1], batch[at + 2], batch[at + 3]);
    Arrays.fill(batch, at, at + Leaf.WORDS, 0);
    return leaf;
  }

  private void add(NodeStrip strip) {
    NodeStrip earlier = waiting[strip.level];
    NodeStrip none = new NodeStrip(strip.level, -1);
    boolean siblings = earlier.row >> 1 == strip.row >> 1;
    waiting[strip.level] = siblings ? none : strip;
    if (earlier.size > 0) {
      add(fold(earlier, siblings ? strip : none));
    }
  }

  /** Joins a strip with its sibling, which may be empty. */
  private NodeStrip fold(NodeStrip strip, NodeStrip sibling) {
    NodeStrip north = strip.row % 2 == 0 ? strip : sibling;
    NodeStrip south = strip.row % 2 == 0 ? sibling : strip;
    NodeStrip above = new NodeStrip(strip.level + 1, strip.row >> 1);
    long column = 0;
    while (true) {
      Node nw = north.at(2 * column);
      Node sw = south.at(2 * column);
      long change = Math.min(north.nextChange(2 * column), south.nextChange(2 * column));
      if (change == Long.MAX_VALUE) {
        return above;
      }
      Node ne = north.at(2 * column + 1);
      Node se = south.at(2 * column + 1);
      long end = Math.max(column + 1, change >> 1);
      if (!(nw.isEmpty() && ne.isEmpty() && sw.isEmpty() && se.isEmpty())) {
        above.add(column, end, recent.branch(nw, ne, sw, se));
      }
      column = end;
    }
  }

  /** Ranges of columns, added from left to right and then read from left to right. */
  private abstract static class Spans {
    static final int FIRST_CAPACITY = 4;

    long[] starts = new long[FIRST_CAPACITY];
    long[] ends = new long[FIRST_CAPACITY];
    int size;
    int cursor;

    abstract void growValues(int capacity);

    /** Adds a span and returns its index. */
    final int addSpan(long start, long end) {
      if (size == starts.length) {
        starts = Arrays.copyOf(starts, 2 * size);
        ends = Arrays.copyOf(ends, 2 * size);
        growValues(2 * size);
      }
      starts[size] = start;
      ends[size] = end;
      return size++;
    }

    /** Moves the cursor up to a column, and tells whether its span holds that column. */
    final boolean covers(long column) {
      while (cursor < size && ends[cursor] <= column) {
        cursor++;
      }
      return cursor < size && starts[cursor] <= column;
    }

    /** Returns where the next span starts or ends, after a column. */
    final long nextChange(long column) {
      if (covers(column)) {
        return ends[cursor];
      }
      return cursor < size ? starts[cursor] : Long.MAX_VALUE;
    }
  }

  /** One row of cells, a leaf's width to a column. */
  private static final class CellRow extends Spans {
    char[] cells = new char[FIRST_CAPACITY];

    void addRun(long first, long last) {
      long firstColumn = first >> Leaf.LEVEL;
      long lastColumn = last >> Leaf.LEVEL;
      int fromFirst = FULL_ROW << (first & LAST_IN_LEAF);
      int toLast = FULL_ROW >> (LAST_IN_LEAF - (last & LAST_IN_LEAF));
      if (firstColumn == lastColumn) {
        add(firstColumn, firstColumn + 1, fromFirst & toLast);
        return;
      }
      add(firstColumn, firstColumn + 1, fromFirst);
      if (firstColumn + 1 < lastColumn) {
        add(firstColumn + 1, lastColumn, FULL_ROW);
      }
      add(lastColumn, lastColumn + 1, toLast);
    }

    private void add(long start, long end, int bits) {
      if (size > 0 && starts[size - 1] == start) {
        cells[size - 1] |= (char) bits;
      } else {
        int index = addSpan(start, end);
        cells[index] = (char) bits;
      }
    }

    @Override
    void growValues(int capacity) {
      cells = Arrays.copyOf(cells, capacity);
    }
  }

  /** One row of nodes. */
  private static final class NodeStrip extends Spans {
    final int level;
    final long row;
    Node[] nodes = new Node[FIRST_CAPACITY];

    NodeStrip(int level, long row) {
      this.level = level;
      this.row = row;
    }

    void add(long start, long end, Node node) {
      int index = addSpan(start, end);
      nodes[index] = node;
    }

    Node at(long column) {
      return covers(column) ? nodes[cursor] : Node.empty(level);
    }

    @Override
    void growValues(int capacity) {
      nodes = Arrays.copyOf(nodes, capacity);
    }
  }
}
