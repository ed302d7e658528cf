package org.lifescope.engine.store;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.step.Measurement;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.TreePattern;

/** Finds a root's population and bounds in the store, at a fraction of the cost of an export. */
public final class RootMeasure {
  /** Offsets within a root of this level fit in longs. */
  private static final int MAX_LEVEL = 62;

  private final BranchTable branches;
  private final LeafTable leaves;
  private final NodeCounts populations = new NodeCounts();

  private RootMeasure(NodeStore store) {
    branches = store.branches;
    leaves = store.leaves;
  }

  /** Returns null for a root that is empty, or whose figures do not fit in longs. */
  public static @Nullable Measurement of(NodeStore store, int root, int level) {
    if (root == 0 || level > MAX_LEVEL) {
      return null;
    }
    RootMeasure measure = new RootMeasure(store);
    try {
      return new Measurement(
          BigInteger.valueOf(measure.population(root)), measure.bounds(root, level));
    } catch (ArithmeticException tooMany) {
      return null;
    }
  }

  private long population(int id) {
    long sum = 0;
    if (id <= 0) {
      for (int word = 0; word < Leaf.WORDS; word++) {
        sum += Long.bitCount(leaves.word(id, word));
      }
      return sum;
    }
    long known = populations.get(id);
    if (known != NodeCounts.UNKNOWN) {
      return known;
    }
    for (int i = branches.isOverlay(id) ? 1 : 3; i >= 0; i--) {
      sum = Math.addExact(sum, population(branches.quadrant(id, i)));
    }
    populations.put(id, sum);
    return sum;
  }

  private Box bounds(int root, int level) {
    long left = new Margin(false, false).of(root, level);
    long top = new Margin(true, false).of(root, level);
    long width = (1L << level) - left - new Margin(false, true).of(root, level);
    long height = (1L << level) - top - new Margin(true, true).of(root, level);
    return Box.of(left, top, width, height)
        .translate(TreePattern.left(level), TreePattern.top(level));
  }

  /** Counts the empty rows or columns along one side of a node. */
  private final class Margin {
    private final NodeCounts known = new NodeCounts();
    private final boolean rows;
    private final boolean atEnd;

    Margin(boolean rows, boolean atEnd) {
      this.rows = rows;
      this.atEnd = atEnd;
    }

    long of(int id, int level) {
      long margin = id == 0 ? 1L << level : known.get(id);
      if (margin == NodeCounts.UNKNOWN) {
        margin = id < 0 ? ofLeaf(id) : ofBranch(id, level);
        known.put(id, margin);
      }
      return margin;
    }

    private long ofBranch(int id, int level) {
      if (branches.isOverlay(id)) {
        return Math.min(of(branches.quadrant(id, 0), level), of(branches.quadrant(id, 1), level));
      }
      long near = ofHalf(id, level, atEnd);
      return near < 1L << (level - 1) ? near : near + ofHalf(id, level, !atEnd);
    }

    private long ofHalf(int id, int level, boolean secondHalf) {
      int across = rows ? 2 : 1;
      int along = rows ? 1 : 2;
      int first = secondHalf ? across : 0;
      return Math.min(
          of(branches.quadrant(id, first), level - 1),
          of(branches.quadrant(id, first + along), level - 1));
    }

    private long ofLeaf(int id) {
      int live = 0;
      for (int y = 0; y < Leaf.SIDE; y++) {
        int row = (int) (leaves.word(id, y >> 2) >>> (Leaf.SIDE * (y & 3))) & 0xFFFF;
        live |= rows ? Integer.signum(row) << y : row;
      }
      return atEnd
          ? Integer.numberOfLeadingZeros(live << Leaf.SIDE)
          : Integer.numberOfTrailingZeros(live);
    }
  }
}
