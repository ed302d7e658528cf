package org.lifescope.pattern.tree;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Moves a tree. Each new node is a <i>window</i> onto a 2x2 block of old nodes of its own size.
 * Within one level every window has the same offset, so each distinct block is worked out once. At
 * the levels whose size divides the move, the old nodes are reused as they are.
 */
final class Translation {
  private final BigInteger offsetX;
  private final BigInteger offsetY;
  private final int alignedLevel;
  private final Map<List<Node>, Node> windows = new HashMap<>();
  private final InterruptCheck interrupt = new InterruptCheck();

  private Translation(BigInteger offsetX, BigInteger offsetY) {
    this.offsetX = offsetX;
    this.offsetY = offsetY;
    this.alignedLevel = offsetX.or(offsetY).getLowestSetBit();
  }

  /** Returns a root with the cells of {@code root} moved by (dx, dy). */
  static Branch translate(Branch root, BigInteger dx, BigInteger dy) {
    if (root.isEmpty() || (dx.signum() == 0 && dy.signum() == 0)) {
      return root;
    }
    int level =
        Math.max(root.level(), Math.max(dx.abs().bitLength(), dy.abs().bitLength()) + 1) + 1;
    Branch block = root.paddedTo(level + 1);
    BigInteger half = BigInteger.ONE.shiftLeft(level - 1);
    Translation translation = new Translation(half.subtract(dx), half.subtract(dy));
    return (Branch)
        DeepStack.call(
            level, () -> translation.window(block.nw(), block.ne(), block.sw(), block.se()));
  }

  /** Returns the leaf whose top-left cell is (x, y) in a 2x2 block of leaves. */
  static Leaf leafAt(Node nw, Node ne, Node sw, Node se, int x, int y) {
    int planes =
        Leaf.planesFor(
            nw.highestState() | ne.highestState() | sw.highestState() | se.highestState());
    int[] rows = new int[planes * Leaf.SIDE];
    for (int i = 0; i < rows.length; i++) {
      boolean north = y + i % Leaf.SIDE < Leaf.SIDE;
      int row = (y + i) % Leaf.SIDE;
      int west = ((Leaf) (north ? nw : sw)).row(i / Leaf.SIDE, row);
      int east = ((Leaf) (north ? ne : se)).row(i / Leaf.SIDE, row);
      rows[i] = (west | east << Leaf.SIDE) >>> x;
    }
    return Leaf.ofRows(rows);
  }

  private Node window(Node nw, Node ne, Node sw, Node se) {
    if (nw.level() <= alignedLevel
        || (nw.isEmpty() && ne.isEmpty() && sw.isEmpty() && se.isEmpty())) {
      return nw;
    }
    List<Node> block = List.of(nw, ne, sw, se);
    Node window = windows.get(block);
    if (window == null) {
      interrupt.countVisit();
      window =
          nw instanceof Leaf
              ? leafAt(nw, ne, sw, se, withinLeaf(offsetX), withinLeaf(offsetY))
              : branchWindow(block);
      windows.put(block, window);
    }
    return window;
  }

  private Node branchWindow(List<Node> block) {
    int halfBit = block.get(0).level() - 1;
    int x = offsetX.testBit(halfBit) ? 1 : 0;
    int y = offsetY.testBit(halfBit) ? 1 : 0;
    return Branch.of(
        windowAt(block, x, y),
        windowAt(block, x + 1, y),
        windowAt(block, x, y + 1),
        windowAt(block, x + 1, y + 1));
  }

  private Node windowAt(List<Node> block, int x, int y) {
    return window(
        part(block, x, y), part(block, x + 1, y), part(block, x, y + 1), part(block, x + 1, y + 1));
  }

  /** Returns one of the block's 4x4 quadrants. */
  private static Node part(List<Node> block, int x, int y) {
    return ((Branch) block.get(y / 2 * 2 + x / 2)).quadrant(x % 2 == 1, y % 2 == 1);
  }

  private static int withinLeaf(BigInteger offset) {
    return offset.intValue() & (Leaf.SIDE - 1);
  }
}
