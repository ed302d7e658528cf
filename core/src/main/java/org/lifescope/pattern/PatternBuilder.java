package org.lifescope.pattern;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.lifescope.pattern.building.LatticeBuilder;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.TreePattern;

/** Collects cells into a pattern. Not safe for use by several threads. */
public final class PatternBuilder {
  private final Map<SquareIndex, int[]> rowsByLeaf = new HashMap<>();

  /** Cells beyond the range of a long are built relative to a round position near them. */
  private final Map<Position, PatternBuilder> farByAnchor = new HashMap<>();

  PatternBuilder() {}

  /** Makes one cell alive, in state 1. */
  public PatternBuilder add(long x, long y) {
    return add(x, y, 1);
  }

  /** Makes one cell alive, at any distance. */
  public PatternBuilder add(BigInteger x, BigInteger y) {
    return add(x, y, 1);
  }

  /** Gives one cell a state from 0 to 255, in place of any that it had. */
  public PatternBuilder add(long x, long y, int state) {
    // Leaves start at rows 1, 17 and so on. Dividing y - 1 would be simpler, but it can overflow.
    long leafRow = (y >> Leaf.LEVEL) - (y % Leaf.SIDE == 0 ? 1 : 0);
    int planes = Leaf.planesFor(Limits.checkState(state));
    int[] rows = rowsOf(new SquareIndex(x >> Leaf.LEVEL, leafRow), planes);
    int cell = 1 << (x & (Leaf.SIDE - 1));
    int bits = state;
    for (int at = (int) (y - 1) & (Leaf.SIDE - 1); at < rows.length; at += Leaf.SIDE, bits >>= 1) {
      rows[at] = bits % 2 == 1 ? rows[at] | cell : rows[at] & ~cell;
    }
    return this;
  }

  /** Gives one cell a state, at any distance. */
  public PatternBuilder add(BigInteger x, BigInteger y, int state) {
    if (Math.max(x.bitLength(), y.bitLength()) < Long.SIZE) {
      return add(x.longValue(), y.longValue(), state);
    }
    Position anchor = new Position(x, y).roundedTo(Long.SIZE - 4);
    PatternBuilder far = farByAnchor.computeIfAbsent(anchor, unused -> new PatternBuilder());
    far.add(x.subtract(anchor.x()), y.subtract(anchor.y()), state);
    return this;
  }

  /** Returns a leaf's rows, as {@link Leaf#ofRows} takes them, with at least that many planes. */
  private int[] rowsOf(SquareIndex leaf, int planes) {
    int[] rows = rowsByLeaf.computeIfAbsent(leaf, index -> newRows());
    if (rows.length < planes * Leaf.SIDE) {
      rows = Arrays.copyOf(rows, planes * Leaf.SIDE);
      rowsByLeaf.put(leaf, rows);
    }
    return rows;
  }

  private int[] newRows() {
    HeapGuard.check(rowsByLeaf.size());
    return new int[Leaf.SIDE];
  }

  /**
   * Returns the cells added so far.
   *
   * @throws CancellationException if the thread is interrupted, and there are very many or some lie
   *     beyond the range of a long. The flag stays set, and the builder keeps its cells.
   */
  public Pattern build() {
    LatticeBuilder lattice = new LatticeBuilder();
    rowsByLeaf.forEach(
        (index, rows) -> lattice.put(index.column(), index.row(), Leaf.ofRows(rows)));
    Pattern cells = TreePattern.of(lattice.toRoot());
    for (Map.Entry<Position, PatternBuilder> far : farByAnchor.entrySet()) {
      InterruptCheck.throwIfInterrupted();
      cells = cells.union(far.getValue().build().translate(far.getKey().x(), far.getKey().y()));
    }
    return cells;
  }
}
