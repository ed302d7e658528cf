package org.lifescope.engine.streams;

import static org.lifescope.engine.store.BranchTable.OVERLAY;
import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.pair;
import static org.lifescope.engine.store.BranchTable.west;

import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.engine.store.SideTable;
import org.lifescope.pattern.tree.Leaf;

/**
 * One worker's way of putting two layers together and taking them apart.
 *
 * <p>A plain leaf is in the first layer. A leaf with cells in the second is an overlay of two plain
 * leaves, and branches are built from both sorts alike. Above the leaves, an overlay always holds
 * two streams that cannot touch, one all in each layer. Its quadrants are made only when they are
 * needed, and that is what saves the work: the tree of every relative position is never built.
 */
public final class Overlays {
  private final NodeFactory factory;
  private final BranchTable branches;

  /** For an overlay, this holds minus the id of the branch that it opens to. */
  private final SideTable kinds;

  Overlays(NodeFactory factory, SideTable kinds) {
    this.factory = factory;
    this.kinds = kinds;
    branches = factory.branches;
  }

  public int first(int overlay) {
    return west(branches.north(overlay));
  }

  public int second(int overlay) {
    return east(branches.north(overlay));
  }

  /** Returns a plain leaf's cells in the second layer. */
  int inSecondLayer(int leaf) {
    return leaf == 0 ? 0 : factory.join(pair(0, leaf), OVERLAY);
  }

  /** Returns the union of a node that is all in the first layer and one all in the second. */
  public int of(int first, int second, int level) {
    if (first == 0 || second == 0) {
      return first | second;
    }
    return factory.join(pair(first, level == Leaf.LEVEL ? second(second) : second), OVERLAY);
  }

  /** Returns a branch that has the same cells and four quadrants. The level must be 5 or more. */
  public int opened(int id, int level) {
    return branches.isOverlay(id) ? open(id, level) : id;
  }

  private int open(int overlay, int level) {
    int known = kinds.get(overlay);
    if (known != 0) {
      return -known;
    }
    int[] quadrants = new int[4];
    for (int i = 0; i < quadrants.length; i++) {
      int first = branches.quadrant(first(overlay), i);
      quadrants[i] = of(first, branches.quadrant(second(overlay), i), level - 1);
    }
    int branch = factory.join(quadrants[0], quadrants[1], quadrants[2], quadrants[3]);
    kinds.set(branch, -overlay);
    kinds.set(overlay, -branch);
    return branch;
  }
}
