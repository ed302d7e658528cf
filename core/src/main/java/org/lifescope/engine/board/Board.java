package org.lifescope.engine.board;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.building.LatticeBuilder;
import org.lifescope.pattern.coordinates.Seams;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.TreePattern;
import org.lifescope.rule.Rule;

/** Every cell of a box, stepped directly. Columns and rows count from the box's top-left cell. */
public abstract sealed class Board permits BitBoard, ByteBoard {
  final Box box;
  final int width;
  final int height;

  /** Receives a cell just outside the box, and the cell inside that shows there. */
  @FunctionalInterface
  interface GhostVisitor {
    void visit(int column, int row, int sourceColumn, int sourceRow);
  }

  Board(Box box) {
    this.box = box;
    width = box.width().intValueExact();
    height = box.height().intValueExact();
  }

  /** Lays out the cells of a pattern, which must lie in the box. Without seams, the rim is dead. */
  public static Board of(
      Pattern pattern, Box box, @Nullable Seams seams, WorkerPool pool, Kernels kernels) {
    return hasBits(kernels.rule())
        ? new BitBoard(pattern, box, seams, pool, kernels)
        : new ByteBoard(pattern, box, seams, pool, kernels);
  }

  /** Estimates the memory for a box, with a snapshot. */
  public static double bytes(Box box, Rule rule) {
    return hasBits(rule) ? BitBoard.bytes(box) : ByteBoard.bytes(box);
  }

  private static boolean hasBits(Rule rule) {
    return rule.states() == 2 && !rule.fillsEmptySpace();
  }

  public abstract void step(boolean odd);

  /** Returns the arrays that hold the cells. */
  abstract Object[] rows();

  /** Returns a copy of the {@link #rows}. */
  public abstract Object[] snapshot();

  /** Returns the leaf that has this top-left cell, and may reach beyond the box. */
  abstract Leaf leafAt(int column, int row);

  public final boolean matches(Object[] snapshot) {
    return Arrays.deepEquals(rows(), snapshot);
  }

  /** Estimates the nodes that {@link #toPattern} builds: the leaves, and as many above them. */
  public final long treeNodes() {
    return 2L * (width / Leaf.SIDE + 2) * (height / Leaf.SIDE + 2);
  }

  public final Pattern toPattern() {
    // The leaves are lined up with those of the plane, so that the translation splits none.
    int skewX = box.left().intValue() & (Leaf.SIDE - 1);
    int skewY = (box.top().intValue() - 1) & (Leaf.SIDE - 1);
    LatticeBuilder lattice = new LatticeBuilder();
    for (int row = 0; row * Leaf.SIDE - skewY < height; row++) {
      for (int column = 0; column * Leaf.SIDE - skewX < width; column++) {
        lattice.put(column, row, leafAt(column * Leaf.SIDE - skewX, row * Leaf.SIDE - skewY));
      }
    }
    return TreePattern.of(lattice.toRoot())
        .translate(
            box.left().subtract(BigInteger.valueOf(skewX)),
            box.top().subtract(BigInteger.valueOf(skewY + 1L)));
  }

  final void forEachGhost(@Nullable Seams seams, GhostVisitor visitor) {
    if (seams == null) {
      return;
    }
    long left = box.left().longValue();
    long top = box.top().longValue();
    for (int row = -1; row <= height; row++) {
      int stride = row < 0 || row == height ? 1 : width + 1;
      for (int column = -1; column <= width; column += stride) {
        SquareIndex source = seams.sourceOf(left + column, top + row);
        visitor.visit(column, row, (int) (source.column() - left), (int) (source.row() - top));
      }
    }
  }
}
