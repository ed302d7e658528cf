package org.lifescope.pattern.building;

import java.util.HashMap;
import java.util.Map;
import org.lifescope.pattern.HeapGuard;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/**
 * Builds a root from leaves that are given in any order, each by its column and row. The leaf at
 * column 0 and row 0 lies just south-east of the root's centre, so its top-left cell is (0, 1).
 */
public final class LatticeBuilder {
  private final InterruptCheck interrupt = new InterruptCheck();
  private Map<SquareIndex, Node> nodes = new HashMap<>();
  private int level = Leaf.LEVEL;

  public void put(long column, long row, Leaf leaf) {
    if (!leaf.isEmpty()) {
      interrupt.countVisit();
      HeapGuard.check(nodes.size());
      nodes.put(new SquareIndex(column, row), leaf);
    }
  }

  /** Returns the root. The builder cannot be used again. */
  public Branch toRoot() {
    for (; !fitsOneRoot(); level++) {
      nodes = parents();
    }
    return join(-1, -1);
  }

  private boolean fitsOneRoot() {
    for (SquareIndex index : nodes.keySet()) {
      if (index.column() < -1 || index.column() > 0 || index.row() < -1 || index.row() > 0) {
        return false;
      }
    }
    return true;
  }

  private Map<SquareIndex, Node> parents() {
    Map<SquareIndex, Node> parents = new HashMap<>();
    for (SquareIndex index : nodes.keySet()) {
      interrupt.countVisit();
      parents.computeIfAbsent(
          new SquareIndex(index.column() >> 1, index.row() >> 1),
          parent -> join(2 * parent.column(), 2 * parent.row()));
    }
    return parents;
  }

  private Branch join(long column, long row) {
    return Branch.of(
        at(column, row), at(column + 1, row), at(column, row + 1), at(column + 1, row + 1));
  }

  private Node at(long column, long row) {
    return nodes.getOrDefault(new SquareIndex(column, row), Node.empty(level));
  }
}
