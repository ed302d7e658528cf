package org.lifescope.analysis.matching;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.lifescope.analysis.matching.MatchTree.Copy;
import org.lifescope.analysis.matching.Shape.CellState;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Turns a {@link MatchTree} into cells. A square's cells belong to the copies that are anchored in
 * it, or in the squares to its north-west, north and west. Each distinct set of four is drawn once.
 */
final class MatchPainter {
  private record Sources(MatchTree nw, MatchTree north, MatchTree west, MatchTree own) {
    boolean isEmpty() {
      return nw == MatchTree.NONE && north == nw && west == nw && own == nw;
    }

    /** Returns the sources of one of the square's quadrants. */
    Sources part(int quadrant) {
      int x = 2 + quadrant % 2;
      int y = 2 + quadrant / 2;
      return new Sources(at(x - 1, y - 1), at(x, y - 1), at(x - 1, y), at(x, y));
    }

    private MatchTree at(int x, int y) {
      return (y < 2 ? (x < 2 ? nw : north) : (x < 2 ? west : own)).quadrant(x % 2 + y % 2 * 2);
    }
  }

  private final int baseLevel;
  private final UnaryOperator<Shape> drawn;
  private final Map<Sources, Node> known = new HashMap<>();
  private final InterruptCheck interrupt = new InterruptCheck();

  /**
   * The rows of the base square's leaves, plane after plane, by the index of each leaf's corner.
   */
  private final Map<Integer, int[]> rowsByLeaf = new HashMap<>();

  MatchPainter(int baseLevel, UnaryOperator<Shape> drawn) {
    this.baseLevel = baseLevel;
    this.drawn = drawn;
  }

  Pattern paint(MatchTree root, int level) {
    Sources sources = new Sources(MatchTree.NONE, MatchTree.NONE, MatchTree.NONE, root);
    return TreePattern.of((Branch) DeepStack.call(level, () -> nodeOf(sources, level)));
  }

  private Node nodeOf(Sources sources, int level) {
    Node node = sources.isEmpty() ? Node.empty(level) : known.get(sources);
    if (node == null) {
      interrupt.countVisit();
      node =
          level == baseLevel
              ? baseNodeOf(sources)
              : Branch.of(
                  nodeOf(sources.part(0), level - 1),
                  nodeOf(sources.part(1), level - 1),
                  nodeOf(sources.part(2), level - 1),
                  nodeOf(sources.part(3), level - 1));
      known.put(sources, node);
    }
    return node;
  }

  private Node baseNodeOf(Sources sources) {
    int side = 1 << baseLevel;
    rowsByLeaf.clear();
    draw(sources.nw, -side, -side);
    draw(sources.north, 0, -side);
    draw(sources.west, -side, 0);
    draw(sources.own, 0, 0);
    return joinLeaves(baseLevel, 0, 0);
  }

  private void draw(MatchTree square, int left, int top) {
    for (Copy copy : square.copies) {
      for (CellState cell : drawn.apply(copy.shape()).live) {
        set(left + copy.x() + 1 + cell.x(), top + copy.y() + 1 + cell.y(), cell.state());
      }
    }
  }

  private void set(int x, int y, int state) {
    if ((x | y) >> baseLevel != 0) {
      return;
    }
    int[] rows =
        rowsByLeaf.computeIfAbsent(
            indexOf(x & -Leaf.SIDE, y & -Leaf.SIDE), unused -> new int[Byte.SIZE * Leaf.SIDE]);
    int bit = 1 << (x % Leaf.SIDE);
    for (int plane = 0; plane < Byte.SIZE; plane++) {
      int row = plane * Leaf.SIDE + y % Leaf.SIDE;
      rows[row] = (state >> plane & 1) == 0 ? rows[row] & ~bit : rows[row] | bit;
    }
  }

  private Node joinLeaves(int level, int x, int y) {
    if (level == Leaf.LEVEL) {
      int[] rows = rowsByLeaf.get(indexOf(x, y));
      return rows == null ? Node.empty(level) : Leaf.ofRows(rows);
    }
    int half = 1 << (level - 1);
    return Branch.of(
        joinLeaves(level - 1, x, y),
        joinLeaves(level - 1, x + half, y),
        joinLeaves(level - 1, x, y + half),
        joinLeaves(level - 1, x + half, y + half));
  }

  private int indexOf(int x, int y) {
    return y << baseLevel | x;
  }
}
