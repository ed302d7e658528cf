package org.lifescope.pattern.tree;

import java.math.BigInteger;
import java.util.IdentityHashMap;

/**
 * Clears one side of a straight line. The line crosses every node of a level at the same offset, so
 * the work is in proportion to the distinct nodes along it.
 */
final class Cropping {
  private final SquareSide cleared;
  private final BigInteger offset;
  private final IdentityHashMap<Node, Node> cuts = new IdentityHashMap<>();
  private final InterruptCheck interrupt = new InterruptCheck();

  private Cropping(SquareSide cleared, BigInteger offset) {
    this.cleared = cleared;
    this.offset = offset;
  }

  /** Clears the cells beyond the column or row {@code lastKept}, counted from the top-left. */
  static Branch beyond(Branch root, SquareSide side, BigInteger lastKept) {
    boolean before = lastKept.signum() < 0;
    if (before || lastKept.bitLength() > root.level()) {
      return before == side.isFar() ? (Branch) Node.empty(root.level()) : root;
    }
    Cropping cut = new Cropping(side, lastKept);
    return (Branch) DeepStack.call(root.level(), () -> cut.cut(root));
  }

  private Node cut(Node node) {
    if (node.isEmpty()) {
      return node;
    }
    Node result = cuts.get(node);
    if (result == null) {
      interrupt.countStep();
      result = node instanceof Branch branch ? cutBranch(branch) : cutLeaf((Leaf) node);
      cuts.put(node, result);
    }
    return result;
  }

  private Node cutBranch(Branch branch) {
    return Branch.of(
        cutQuadrant(branch, false, false),
        cutQuadrant(branch, true, false),
        cutQuadrant(branch, false, true),
        cutQuadrant(branch, true, true));
  }

  private Node cutQuadrant(Branch branch, boolean east, boolean south) {
    Node quadrant = branch.quadrant(east, south);
    boolean far = cleared.isVertical() ? east : south;
    if (far == offset.testBit(quadrant.level())) {
      return cut(quadrant);
    }
    return far == cleared.isFar() ? Node.empty(quadrant.level()) : quadrant;
  }

  private Node cutLeaf(Leaf leaf) {
    int line = offset.intValue() & (Leaf.SIDE - 1);
    int kept = cleared.isFar() ? (2 << line) - 1 : -1 << line;
    int[] rows = new int[Leaf.SIDE];
    for (int y = 0; y < Leaf.SIDE; y++) {
      rows[y] = leaf.row(y) & (cleared.isVertical() ? kept : -(kept >> y & 1));
    }
    return Leaf.ofRows(rows);
  }
}
