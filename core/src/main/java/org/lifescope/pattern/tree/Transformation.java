package org.lifescope.pattern.tree;

import java.math.BigInteger;
import org.lifescope.pattern.Symmetry;

/** Rotates or reflects a tree: an optional swap of the axes, then a flip along either. */
final class Transformation extends NodeRewrite {
  private final boolean swap;
  private final boolean flipX;
  private final boolean flipY;

  private Transformation(boolean swap, boolean flipX, boolean flipY) {
    this.swap = swap;
    this.flipX = flipX;
    this.flipY = flipY;
  }

  /** Rotates or reflects a root about the cell (0, 0). */
  static Branch apply(Branch root, Symmetry symmetry) {
    Transformation transformation =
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
    // The tree pivots on its centre, which is the bottom-left corner of the cell (0, 0).
    int dx = transformation.swap == transformation.flipX ? 0 : 1;
    int dy = transformation.swap == transformation.flipY ? 0 : -1;
    Branch aboutCentre = transformation.rewriteRoot(root);
    return Translation.translate(aboutCentre, BigInteger.valueOf(dx), BigInteger.valueOf(dy));
  }

  @Override
  Node newQuadrant(Branch branch, boolean east, boolean south) {
    boolean x = east != flipX;
    boolean y = south != flipY;
    return rewrite(swap ? branch.quadrant(y, x) : branch.quadrant(x, y));
  }

  @Override
  Leaf newLeaf(Leaf leaf) {
    int last = Leaf.SIDE - 1;
    int[] rows = new int[leaf.planes() * Leaf.SIDE];
    for (int i = 0; i < rows.length; i++) {
      int plane = i / Leaf.SIDE;
      int y = i % Leaf.SIDE;
      for (int cells = leaf.row(plane, y); cells != 0; cells &= cells - 1) {
        int x = Integer.numberOfTrailingZeros(cells);
        int column = swap ? y : x;
        int row = swap ? x : y;
        rows[plane * Leaf.SIDE + (flipY ? last - row : row)] |=
            1 << (flipX ? last - column : column);
      }
    }
    return Leaf.ofRows(rows);
  }
}
