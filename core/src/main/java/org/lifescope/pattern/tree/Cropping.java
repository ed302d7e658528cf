package org.lifescope.pattern.tree;

import java.math.BigInteger;

/**
 * Clears one side of a straight line. The line crosses every node of a level at the same offset, so
 * the work is in proportion to the distinct nodes along it.
 */
final class Cropping extends NodeRewrite {
  private final SquareSide cleared;
  private final BigInteger offset;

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
    return new Cropping(side, lastKept).rewriteRoot(root);
  }

  @Override
  Node newQuadrant(Branch branch, boolean east, boolean south) {
    Node quadrant = branch.quadrant(east, south);
    boolean far = cleared.isVertical() ? east : south;
    if (far == offset.testBit(quadrant.level())) {
      return rewrite(quadrant);
    }
    return far == cleared.isFar() ? Node.empty(quadrant.level()) : quadrant;
  }

  @Override
  Leaf newLeaf(Leaf leaf) {
    int line = offset.intValue() & (Leaf.SIDE - 1);
    int kept = cleared.isFar() ? (2 << line) - 1 : -1 << line;
    int[] rows = new int[leaf.planes() * Leaf.SIDE];
    for (int i = 0; i < rows.length; i++) {
      int y = i % Leaf.SIDE;
      rows[i] = leaf.row(i / Leaf.SIDE, y) & (cleared.isVertical() ? kept : -(kept >> y & 1));
    }
    return Leaf.ofRows(rows);
  }
}
