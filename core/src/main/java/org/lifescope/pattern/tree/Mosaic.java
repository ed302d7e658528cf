package org.lifescope.pattern.tree;

import java.util.HashMap;
import java.util.Map;
import org.lifescope.pattern.HeapGuard;
import org.lifescope.pattern.coordinates.SquareIndex;

/**
 * Joins nodes of one level, laid on a lattice, into a root. The place (0, 0) lies just south-east
 * of the root's centre, so its top-left cell is (0, 1).
 */
public final class Mosaic {
  private final int level;
  private final Map<SquareIndex, Node> nodes = new HashMap<>();

  public Mosaic(int level) {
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
    Mosaic mosaic = this;
    while (!mosaic.fitsOneRoot()) {
      mosaic = mosaic.levelAbove(beforeStep);
    }
    return mosaic.join(-1, -1);
  }

  private boolean fitsOneRoot() {
    for (SquareIndex place : nodes.keySet()) {
      if (place.column() < -1 || place.column() > 0 || place.row() < -1 || place.row() > 0) {
        return false;
      }
    }
    return true;
  }

  private Mosaic levelAbove(Runnable beforeStep) {
    Mosaic above = new Mosaic(level + 1);
    for (SquareIndex place : nodes.keySet()) {
      beforeStep.run();
      above.nodes.computeIfAbsent(
          new SquareIndex(place.column() >> 1, place.row() >> 1),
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
