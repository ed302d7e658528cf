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
  private final IdentityHashMap<Node, Node> cropped = new IdentityHashMap<>();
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
    Cropping cropping = new Cropping(side, lastKept);
    return (Branch) DeepStack.call(root.level(), () -> cropping.crop(root));
  }

  private Node crop(Node node) {
    if (node.isEmpty()) {
      return node;
    }
    Node result = cropped.get(node);
    if (result == null) {
      interrupt.countVisit();
      result = node instanceof Branch branch ? cropBranch(branch) : cropLeaf((Leaf) node);
      cropped.put(node, result);
    }
    return result;
  }

  private Node cropBranch(Branch branch) {
    return Branch.of(
        cropQuadrant(branch, false, false),
        cropQuadrant(branch, true, false),
        cropQuadrant(branch, false, true),
        cropQuadrant(branch, true, true));
  }

  private Node cropQuadrant(Branch branch, boolean east, boolean south) {
    Node quadrant = branch.quadrant(east, south);
    boolean far = cleared.isVertical() ? east : south;
    if (far == offset.testBit(quadrant.level())) {
      return crop(quadrant);
    }
    return far == cleared.isFar() ? Node.empty(quadrant.level()) : quadrant;
  }

  private Node cropLeaf(Leaf leaf) {
    int line = offset.intValue() & (Leaf.SIDE - 1);
    int kept = cleared.isFar() ? (2 << line) - 1 : -1 << line;
    int[] rows = new int[Leaf.SIDE];
    for (int y = 0; y < Leaf.SIDE; y++) {
      rows[y] = leaf.row(y) & (cleared.isVertical() ? kept : -(kept >> y & 1));
    }
    return Leaf.ofRows(rows);
  }
}
