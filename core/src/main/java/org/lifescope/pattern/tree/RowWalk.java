package org.lifescope.pattern.tree;

import java.util.Arrays;

/**
 * Visits the runs of live cells in reading order, in a root of level 63 or less. It splits a row of
 * nodes into its north and south halves until they are leaves, and drops empty nodes on the way.
 */
public final class RowWalk {

  /** Receives {@code length} live cells of one state from (x, y) rightwards, and no more follow. */
  @FunctionalInterface
  public interface RunVisitor {
    void visit(long x, long y, long length, int state);
  }

  private RowWalk() {}

  public static void forEachRun(Branch root, RunVisitor visitor) {
    LiveNodes row = new LiveNodes();
    row.add(TreePattern.left(root.level()).longValueExact(), root);
    walk(row, root.level(), TreePattern.top(root.level()).longValueExact(), visitor);
  }

  private static void walk(LiveNodes row, int level, long top, RunVisitor visitor) {
    if (row.size == 0) {
      return;
    }
    if (level == Leaf.LEVEL) {
      for (int y = 0; y < Leaf.SIDE; y++) {
        visitRow(row, y, top + y, visitor);
      }
      return;
    }
    long half = 1L << (level - 1);
    walk(row.half(false, half), level - 1, top, visitor);
    walk(row.half(true, half), level - 1, top + half, visitor);
  }

  private static void visitRow(LiveNodes leaves, int rowInLeaf, long y, RunVisitor visitor) {
    long start = 0;
    long length = 0;
    int runState = 0;
    for (int i = 0; i < leaves.size; i++) {
      Leaf leaf = (Leaf) leaves.nodes[i];
      boolean isPlain = leaf.highestState() == 1;
      int cells = leaf.row(rowInLeaf);
      while (cells != 0) {
        int first = Integer.numberOfTrailingZeros(cells);
        int state = isPlain ? 1 : leaf.state(first, rowInLeaf);
        int alike = isPlain ? cells : leaf.rowInState(rowInLeaf, state);
        int count = Integer.numberOfTrailingZeros(~(alike >> first));
        cells &= -1 << (first + count);
        if (leaves.lefts[i] + first != start + length || state != runState) {
          visitIfAny(start, y, length, runState, visitor);
          start = leaves.lefts[i] + first;
          length = 0;
          runState = state;
        }
        length += count;
      }
    }
    visitIfAny(start, y, length, runState, visitor);
  }

  private static void visitIfAny(long x, long y, long length, int state, RunVisitor visitor) {
    if (length > 0) {
      visitor.visit(x, y, length, state);
    }
  }

  /** The live nodes of one level that share a top row, from left to right. */
  private static final class LiveNodes {
    long[] lefts = new long[4];
    Node[] nodes = new Node[4];
    int size;

    void add(long left, Node node) {
      if (node.isEmpty()) {
        return;
      }
      if (size == nodes.length) {
        lefts = Arrays.copyOf(lefts, 2 * size);
        nodes = Arrays.copyOf(nodes, 2 * size);
      }
      lefts[size] = left;
      nodes[size++] = node;
    }

    LiveNodes half(boolean south, long halfSide) {
      LiveNodes half = new LiveNodes();
      for (int i = 0; i < size; i++) {
        half.add(lefts[i], ((Branch) nodes[i]).quadrant(false, south));
        half.add(lefts[i] + halfSide, ((Branch) nodes[i]).quadrant(true, south));
      }
      return half;
    }
  }
}
