package org.lifescope.pattern.tree;

import java.util.HashMap;
import java.util.Map;
import org.lifescope.pattern.HeapGuard;
import org.lifescope.pattern.coordinates.SquareIndex;

/**
 * Joins nodes of one level, laid on a lattice, into a root. The index (0, 0) lies just south-east
 * of the root's centre, so its top-left cell is (0, 1).
 */
public final class LatticeBuilder {
  private final int level;
  private final Map<SquareIndex, Node> nodes = new HashMap<>();

  public LatticeBuilder(int level) {
    this.level = level;
  }

  public void put(long column, long row, Node node) {
    if (!node.isEmpty()) {
      HeapGuard.check(nodes.size());
      nodes.put(new SquareIndex(column, row), node);
    }
  }

  public Branch toRoot() {
    return toRoot(() -> {});
  }

  /** Runs {@code beforeStep} for each node that it takes up to the next level. */
  Branch toRoot(Runnable beforeStep) {
    LatticeBuilder lattice = this;
    while (!lattice.fitsOneRoot()) {
      lattice = lattice.levelAbove(beforeStep);
    }
    return lattice.join(-1, -1);
  }

  private boolean fitsOneRoot() {
    for (SquareIndex index : nodes.keySet()) {
      if (index.column() < -1 || index.column() > 0 || index.row() < -1 || index.row() > 0) {
        return false;
      }
    }
    return true;
  }

  private LatticeBuilder levelAbove(Runnable beforeStep) {
    LatticeBuilder above = new LatticeBuilder(level + 1);
    for (SquareIndex index : nodes.keySet()) {
      beforeStep.run();
      above.nodes.computeIfAbsent(
          new SquareIndex(index.column() >> 1, index.row() >> 1),
          parent -> join(2 * parent.column(), 2 * parent.row()));
    }
    return above;
  }

  private Branch join(long column, long row) {
    return Branch.of(
        at(column, row), at(column + 1, row), at(column, row + 1), at(column + 1, row + 1));
  }

  private Node at(long column, long row) {
    return nodes.getOrDefault(new SquareIndex(column, row), Node.empty(level));
  }
}
