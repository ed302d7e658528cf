package org.lifescope.pattern;

import java.util.HashMap;
import java.util.Map;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.pattern.tree.LatticeBuilder;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Collects cells into a pattern. To place them beyond 64 bits, build near the origin and {@link
 * Pattern#translate translate}. Not safe for use by several threads.
 */
public final class PatternBuilder {
  private final Map<SquareIndex, int[]> rowsByLeaf = new HashMap<>();

  PatternBuilder() {}

  /** Makes one cell alive. */
  public PatternBuilder add(long x, long y) {
    // Leaves start at rows 1, 17 and so on. Dividing y - 1 would be simpler, but it can overflow.
    long leafRow = (y >> Leaf.LEVEL) - (y % Leaf.SIDE == 0 ? 1 : 0);
    int[] rows =
        rowsByLeaf.computeIfAbsent(new SquareIndex(x >> Leaf.LEVEL, leafRow), index -> newRows());
    rows[(int) (y - 1) & (Leaf.SIDE - 1)] |= 1 << (x & (Leaf.SIDE - 1));
    return this;
  }

  private int[] newRows() {
    HeapGuard.check(rowsByLeaf.size());
    return new int[Leaf.SIDE];
  }

  /**
   * Returns the cells added so far.
   *
   * @throws java.util.concurrent.CancellationException if there are very many and the thread is
   *     interrupted. The flag stays set, and the builder keeps its cells.
   */
  public Pattern build() {
    LatticeBuilder lattice = new LatticeBuilder();
    rowsByLeaf.forEach(
        (index, rows) -> lattice.put(index.column(), index.row(), Leaf.ofRows(rows)));
    return TreePattern.of(lattice.toRoot());
  }
}
