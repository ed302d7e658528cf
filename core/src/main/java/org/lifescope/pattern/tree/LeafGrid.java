package org.lifescope.pattern.tree;

import java.util.HashMap;
import java.util.Map;
import org.lifescope.pattern.HeapGuard;
import org.lifescope.pattern.coordinates.SquareIndex;

/** Scattered cells, gathered by leaf until they are joined into a root. */
public final class LeafGrid {
  private final Map<SquareIndex, int[]> rowsByLeaf = new HashMap<>();

  /** Makes the cell at an absolute position alive. */
  public void add(long x, long y) {
    // Leaves start at rows 1, 17 and so on; y - 1 could overflow.
    long leafRow = (y >> Leaf.LEVEL) - (y % Leaf.SIDE == 0 ? 1 : 0);
    int[] rows =
        rowsByLeaf.computeIfAbsent(new SquareIndex(x >> Leaf.LEVEL, leafRow), index -> newRows());
    rows[(int) (y - 1) & (Leaf.SIDE - 1)] |= 1 << (x & (Leaf.SIDE - 1));
  }

  private int[] newRows() {
    HeapGuard.check(rowsByLeaf.size());
    return new int[Leaf.SIDE];
  }

  public Branch toRoot() {
    LatticeBuilder lattice = new LatticeBuilder(Leaf.LEVEL);
    InterruptCheck interrupt = new InterruptCheck();
    rowsByLeaf.forEach(
        (index, rows) -> {
          interrupt.countStep();
          lattice.put(index.column(), index.row(), Leaf.ofRows(rows));
        });
    return lattice.toRoot(interrupt::countStep);
  }
}
