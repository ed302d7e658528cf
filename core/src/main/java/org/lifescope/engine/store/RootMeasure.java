package org.lifescope.engine.store;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.step.Extent;
import org.lifescope.engine.step.Measurement;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.TreePattern;

/** Finds a root's population and bounds in the store, at a fraction of the cost of an export. */
public final class RootMeasure {
  /** Offsets within a root of this level fit in longs. */
  private static final int MAX_LEVEL = 62;

  private final NodeStore store;
  private final Map<Integer, Extent> known = new HashMap<>(1 << 16);

  private RootMeasure(NodeStore store) {
    this.store = store;
  }

  /** Returns null for a root that is empty, or whose figures do not fit in longs. */
  public static @Nullable Measurement of(NodeStore store, int root, int level) {
    if (root == 0 || level > MAX_LEVEL) {
      return null;
    }
    Extent all;
    try {
      all = new RootMeasure(store).measure(root, level);
    } catch (ArithmeticException tooMany) {
      return null;
    }
    return all.from(TreePattern.left(level), TreePattern.top(level));
  }

  private Extent measure(int id, int level) {
    Extent extent = known.get(id);
    if (extent == null) {
      extent = id < 0 ? measureLeaf(id) : measureBranch(id, level);
      known.put(id, extent);
    }
    return extent;
  }

  private Extent measureBranch(int id, int level) {
    boolean overlay = store.branches.isOverlay(id);
    long half = overlay ? 0 : 1L << (level - 1);
    Extent whole = new Extent();
    for (int i = 0; i < (overlay ? 2 : 4); i++) {
      int child = store.branches.quadrant(id, i);
      if (child != 0) {
        Extent part = measure(child, overlay ? level : level - 1);
        whole.add(part, (i & 1) * half, (i >> 1) * half);
      }
    }
    return whole;
  }

  private Extent measureLeaf(int id) {
    Extent leaf = new Extent();
    for (int y = 0; y < Leaf.SIDE; y++) {
      leaf.addRow(store.leaves.word(id, y >> 2) >>> (Leaf.SIDE * (y & 3)) & 0xFFFF, 0, y);
    }
    return leaf;
  }
}
