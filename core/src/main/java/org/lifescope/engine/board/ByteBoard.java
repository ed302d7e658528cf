package org.lifescope.engine.board;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.kernel.StateKernel;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.engine.store.IntStack;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.coordinates.Seams;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.LeafWalk;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Every cell of a box as one byte, row by row, within a rim for the ghosts of its {@link Seams}.
 *
 * <p>A row is cut into <i>groups</i> of four cells, each known by the index of its first cell. A
 * group is <i>due</i> if a cell in it or beside it has just changed, and a step works on no other.
 * So an ant or a signal costs the same on a board of any size.
 */
final class ByteBoard extends Board {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private static final int GROUP = Integer.BYTES;
  private static final int GROUPS_WORTH_A_THREAD = 1 << 11;
  private static final double MOST_CELLS = 1 << 28;

  // The flags of a group. One in the rim counts as due for ever, so that it is never listed.
  private static final byte DUE = 1;
  private static final byte AT_EDGE = 2;
  private static final byte LAST_IN_ROW = 4;

  private final WorkerPool pool;
  private final Kernels kernels;
  private final int stride;
  private final byte[] cells;
  private final byte[] flags;

  /** The bytes of a row's last group that are cells of the box. */
  private final int lastCells;

  /** Pairs of a ghost's index and its source's. */
  private final IntStack ghosts = new IntStack();

  /** A hash of the cells, so that two boards can nearly always be told apart at once. */
  private final long[] checksum = new long[1];

  private IntStack due = new IntStack();
  private IntStack working = new IntStack();
  private int[] nextStates = {};
  private boolean hasChangedAtEdge;

  ByteBoard(Pattern pattern, Box box, @Nullable Seams seams, WorkerPool pool, Kernels kernels) {
    super(box);
    this.pool = pool;
    this.kernels = kernels;
    int groupsInRow = (width + GROUP - 1) / GROUP;
    stride = (groupsInRow + 2) * GROUP;
    cells = new byte[stride * (height + 2)];
    flags = new byte[cells.length / GROUP];
    lastCells = -1 >>> ((groupsInRow * GROUP - width) * Byte.SIZE);
    setFlags(groupsInRow);
    forEachGhost(
        seams,
        (column, row, sourceColumn, sourceRow) -> {
          ghosts.push(indexOf(column, row));
          ghosts.push(indexOf(sourceColumn, sourceRow));
        });
    LeafWalk.forEachLeaf(TreePattern.rootOf(pattern), this::put);
    if (kernels.rule().fillsEmptySpace()) {
      for (int group = 0; group < cells.length; group += GROUP) {
        makeDue(group);
      }
    }
  }

  static double bytes(Box box) {
    double area = (box.width().doubleValue() + 3 * GROUP) * (box.height().doubleValue() + 2);
    return area > MOST_CELLS ? Double.POSITIVE_INFINITY : 6 * area;
  }

  private void setFlags(int groupsInRow) {
    Arrays.fill(flags, DUE);
    for (int row = 0; row < height; row++) {
      int first = indexOf(0, row) / GROUP;
      Arrays.fill(flags, first, first + groupsInRow, row == 0 || row == height - 1 ? AT_EDGE : 0);
      flags[first] |= AT_EDGE;
      flags[first + groupsInRow - 1] |= AT_EDGE | LAST_IN_ROW;
    }
  }

  /** Tells whether a cell has changed so near an edge that the next step could reach beyond it. */
  boolean hasChangedAtEdge() {
    return hasChangedAtEdge;
  }

  /** Counts the groups that the next step will work on. */
  int dueGroups() {
    return due.size;
  }

  @Override
  public void step(boolean odd) {
    for (int i = 0; i < ghosts.size; i += 2) {
      set(ghosts.items[i], cells[ghosts.items[i + 1]]);
    }
    IntStack groups = due;
    due = working;
    due.size = 0;
    working = groups;
    if (nextStates.length < groups.size) {
      nextStates = new int[groups.items.length];
    }
    if (groups.size <= GROUPS_WORTH_A_THREAD) {
      advance(0, 0, groups.size);
    } else {
      pool.forEach(groups.size, GROUPS_WORTH_A_THREAD, this::advance);
    }
    for (int i = 0; i < groups.size; i++) {
      replace(groups.items[i], nextStates[i]);
    }
  }

  private void advance(int worker, int from, int to) {
    StateKernel kernel = kernels.forStates(worker);
    for (int i = from; i < to; i++) {
      int group = working.items[i];
      long above = (long) LONGS.get(cells, group - 1 - stride);
      long middle = (long) LONGS.get(cells, group - 1);
      long below = (long) LONGS.get(cells, group - 1 + stride);
      nextStates[i] = (int) kernel.next(above, middle, below, GROUP);
      flags[group / GROUP] &= ~DUE;
    }
  }

  private void replace(int group, int states) {
    int old = (int) INTS.get(cells, group);
    int changes = (old ^ states) & ((flags[group / GROUP] & LAST_IN_ROW) == 0 ? -1 : lastCells);
    if (changes == 0) {
      return;
    }
    INTS.set(cells, group, old ^ changes);
    checksum[0] +=
        (Integer.toUnsignedLong(old ^ changes) - Integer.toUnsignedLong(old))
            * ((long) group * group + 1);
    hasChangedAtEdge |= (flags[group / GROUP] & AT_EDGE) != 0;
    makeColumnDue(group);
    if ((changes & 0xFF) != 0) {
      makeColumnDue(group - GROUP);
    }
    if (changes >>> (Integer.SIZE - Byte.SIZE) != 0) {
      makeColumnDue(group + GROUP);
    }
  }

  /** Sets one cell or ghost, outside the checksum. */
  private void set(int index, byte state) {
    if (cells[index] != state) {
      cells[index] = state;
      for (int row = Math.max(index - stride, index % stride);
          row <= index + stride && row < cells.length;
          row += stride) {
        makeDue(row - 1);
        makeDue(row + 1);
      }
    }
  }

  private void makeColumnDue(int group) {
    makeDue(group - stride);
    makeDue(group);
    makeDue(group + stride);
  }

  /** Takes the index of any cell in the group. */
  private void makeDue(int index) {
    if ((flags[index / GROUP] & DUE) == 0) {
      flags[index / GROUP] |= DUE;
      due.push(index & -GROUP);
    }
  }

  @Override
  Object[] rows() {
    return new Object[] {checksum, cells};
  }

  @Override
  public Object[] snapshot() {
    return new Object[] {checksum.clone(), cells.clone()};
  }

  @Override
  Leaf leafAt(int column, int row) {
    return Leaf.ofStates((x, y) -> stateAt(column + x, row + y));
  }

  private int stateAt(int column, int row) {
    boolean isInside = column >= 0 && column < width && row >= 0 && row < height;
    return isInside ? Byte.toUnsignedInt(cells[indexOf(column, row)]) : 0;
  }

  private int indexOf(int column, int row) {
    return (row + 1) * stride + GROUP + column;
  }

  private void put(BigInteger left, BigInteger top, Leaf leaf) {
    int firstColumn = left.subtract(box.left()).intValue();
    int firstRow = top.subtract(box.top()).intValue();
    for (int y = 0; y < Leaf.SIDE; y++) {
      for (int live = leaf.row(y); live != 0; live &= live - 1) {
        int x = Integer.numberOfTrailingZeros(live);
        set(indexOf(firstColumn + x, firstRow + y), (byte) leaf.state(x, y));
      }
    }
  }
}
