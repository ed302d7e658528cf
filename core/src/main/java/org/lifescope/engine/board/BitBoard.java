package org.lifescope.engine.board;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.coordinates.Seams;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.LeafWalk;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Every cell of a box as one bit.
 *
 * <p>The box is cut into upright strips of 62 columns. A strip has a word for each row, with the
 * cells in bits 1 to 62, and a spare word at either end. During a step the spare bits and words
 * show the neighbours: the next strip's cells or, around the box, the ghosts of its {@link Seams}.
 */
final class BitBoard extends Board {
  private static final int COLUMNS = 62;
  private static final int WORDS_WORTH_A_THREAD = 1 << 13;

  private final WorkerPool pool;
  private final Kernels kernels;
  private final long[][] strips;
  private final long[][] scratch;
  private final long[] noCells;

  // Before a step, the cell at the address sources[i] is copied to the address ghosts[i].
  private final long[] sources;
  private final long[] ghosts;
  private int ghostCount;

  BitBoard(Pattern pattern, Box box, @Nullable Seams seams, WorkerPool pool, Kernels kernels) {
    super(box);
    this.pool = pool;
    this.kernels = kernels;
    strips = new long[(width + COLUMNS - 1) / COLUMNS][height + 2];
    scratch = new long[strips.length][height + 2];
    noCells = new long[height + 2];
    sources = new long[seams == null ? 0 : 2 * (width + height + 2)];
    ghosts = new long[sources.length];
    forEachGhost(seams, this::addGhost);
    LeafWalk.forEachLeaf(TreePattern.rootOf(pattern), this::put);
  }

  /** Estimates the memory for a box, with a snapshot. */
  static double bytes(Box box) {
    double width = box.width().doubleValue();
    double height = box.height().doubleValue();
    return 3 * (width / COLUMNS + 1) * (height + 4) * Long.BYTES + 32 * (width + height);
  }

  @Override
  public void step(boolean odd) {
    for (int i = 0; i < ghostCount; i++) {
      long from = sources[i];
      long to = ghosts[i];
      long alive = strips[(int) (from >>> 38)][(int) (from >>> 6)] >>> from & 1;
      strips[(int) (to >>> 38)][(int) (to >>> 6)] |= alive << to;
    }
    int share = Math.max(1, WORDS_WORTH_A_THREAD / height);
    pool.forEach(strips.length, share, (worker, from, to) -> advance(worker, from, to, odd));
    for (int i = 0; i < strips.length; i++) {
      long[] old = strips[i];
      strips[i] = scratch[i];
      scratch[i] = old;
    }
  }

  private void advance(int worker, int from, int to, boolean odd) {
    for (int i = from; i < to; i++) {
      long[] next = scratch[i];
      long[] west = i > 0 ? strips[i - 1] : noCells;
      long[] east = i + 1 < strips.length ? strips[i + 1] : noCells;
      widen(west, strips[i], east, next);
      kernels.of(worker).advance(next, 1, height + 2, 1, odd);
      System.arraycopy(next, 0, next, 1, height);
      keepColumns(next, ((1L << Math.min(COLUMNS, width - i * COLUMNS)) - 1) << 1);
      next[0] = 0;
      next[height + 1] = 0;
    }
  }

  private static void widen(long[] west, long[] strip, long[] east, long[] wide) {
    for (int y = 0; y < wide.length; y++) {
      wide[y] = west[y] >>> COLUMNS | strip[y] | (east[y] >>> 1) << 63;
    }
  }

  private static void keepColumns(long[] strip, long columns) {
    for (int y = 0; y < strip.length; y++) {
      strip[y] &= columns;
    }
  }

  @Override
  Object[] rows() {
    return strips;
  }

  @Override
  public Object[] snapshot() {
    return Arrays.stream(strips).map(long[]::clone).toArray(long[][]::new);
  }

  @Override
  Leaf leafAt(int column, int row) {
    int[] rows = new int[Leaf.SIDE];
    for (int y = 0; y < Leaf.SIDE; y++) {
      rows[y] = cellsFrom(column, row + y);
    }
    return Leaf.ofRows(rows);
  }

  /** Returns at least a leaf's width of cells, from a cell of the box eastward. */
  private int cellsFrom(int column, int row) {
    if (row < 0 || row >= height) {
      return 0;
    }
    int strip = Math.floorDiv(column, COLUMNS);
    int bit = Math.floorMod(column, COLUMNS);
    long here = strip < 0 ? 0 : strips[strip][row + 1] >>> 1;
    long beyond = strip + 1 < strips.length ? strips[strip + 1][row + 1] >>> 1 : 0;
    return (int) (here >>> bit | beyond << (COLUMNS - bit));
  }

  private void put(BigInteger left, BigInteger top, Leaf leaf) {
    int firstColumn = left.subtract(box.left()).intValue();
    int firstRow = top.subtract(box.top()).intValue();
    for (int y = 0; y < Leaf.SIDE; y++) {
      for (int cells = leaf.row(y); cells != 0; cells &= cells - 1) {
        int column = firstColumn + Integer.numberOfTrailingZeros(cells);
        strips[column / COLUMNS][firstRow + y + 1] |= 2L << (column % COLUMNS);
      }
    }
  }

  private void addGhost(int column, int row, int sourceColumn, int sourceRow) {
    sources[ghostCount] = address(sourceColumn, sourceRow);
    ghosts[ghostCount++] = address(column, row);
  }

  /** Packs a cell's strip, word and bit into the top 26, the next 32 and the low 6 bits. */
  private long address(int column, int row) {
    int strip = Math.max(0, Math.min(column, width - 1)) / COLUMNS;
    return (long) strip << 38 | (row + 1L) << 6 | (column - strip * COLUMNS + 1);
  }
}
