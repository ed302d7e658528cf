package org.lifescope.pattern.tree;

import java.math.BigInteger;
import java.util.IdentityHashMap;
import org.lifescope.pattern.Symmetry;

/** Rotates or reflects a tree: an optional swap of the axes, then a flip along either. */
final class Transformation {
  private final boolean swap;
  private final boolean flipX;
  private final boolean flipY;
  private final IdentityHashMap<Node, Node> turned = new IdentityHashMap<>();
  private final InterruptCheck interrupt = new InterruptCheck();

  private Transformation(boolean swap, boolean flipX, boolean flipY) {
    this.swap = swap;
    this.flipX = flipX;
    this.flipY = flipY;
  }

  /** Turns a root about the cell (0, 0). */
  static Branch apply(Branch root, Symmetry symmetry) {
    Transformation turn =
        switch (symmetry) {
          case IDENTITY -> new Transformation(false, false, false);
          case ROTATE_CLOCKWISE -> new Transformation(true, true, false);
          case ROTATE_HALF -> new Transformation(false, true, true);
          case ROTATE_ANTICLOCKWISE -> new Transformation(true, false, true);
          case FLIP_LEFT_RIGHT -> new Transformation(false, true, false);
          case FLIP_TOP_BOTTOM -> new Transformation(false, false, true);
          case TRANSPOSE -> new Transformation(true, false, false);
          case ANTI_TRANSPOSE -> new Transformation(true, true, true);
        };
    // The tree turns about its centre, the top-right of which is the cell (0, 0).
    int dx = turn.swap == turn.flipX ? 0 : 1;
    int dy = turn.swap == turn.flipY ? 0 : -1;
    Branch aboutCentre = (Branch) DeepStack.call(root.level(), () -> turn.turn(root));
    return Translation.translate(aboutCentre, BigInteger.valueOf(dx), BigInteger.valueOf(dy));
  }

  private Node turn(Node node) {
    if (node.isEmpty()) {
      return node;
    }
    Node result = turned.get(node);
    if (result == null) {
      interrupt.countStep();
      result = node instanceof Branch branch ? turnBranch(branch) : turnLeaf((Leaf) node);
      turned.put(node, result);
    }
    return result;
  }

  private Node turnBranch(Branch branch) {
    return Branch.of(
        turnInto(branch, false, false),
        turnInto(branch, true, false),
        turnInto(branch, false, true),
        turnInto(branch, true, true));
  }

  private Node turnInto(Branch branch, boolean east, boolean south) {
    boolean x = east != flipX;
    boolean y = south != flipY;
    return turn(swap ? branch.quadrant(y, x) : branch.quadrant(x, y));
  }

  private Node turnLeaf(Leaf leaf) {
    int last = Leaf.SIDE - 1;
    int[] rows = new int[Leaf.SIDE];
    for (int y = 0; y < Leaf.SIDE; y++) {
      for (int cells = leaf.row(y); cells != 0; cells &= cells - 1) {
        int x = Integer.numberOfTrailingZeros(cells);
        int column = swap ? y : x;
        int row = swap ? x : y;
        rows[flipY ? last - row : row] |= 1 << (flipX ? last - column : column);
      }
    }
    return Leaf.ofRows(rows);
  }
}
