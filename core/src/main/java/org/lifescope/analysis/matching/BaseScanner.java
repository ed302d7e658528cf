package org.lifescope.analysis.matching;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.lifescope.analysis.matching.MatchTree.Copy;
import org.lifescope.analysis.matching.Shape.CellState;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/**
 * Finds the copies that are anchored in one base square.
 *
 * <p>A shape's first cell has nothing to its left or in the row above. Only such cells are looked
 * at, and their four other neighbours pick the few shapes that could begin there.
 */
final class BaseScanner {
  /** The neighbours of a first cell that may be alive, as x and y. */
  private static final int[][] LATER_NEIGHBOURS = {{1, 0}, {-1, 1}, {0, 1}, {1, 1}};

  private final int side;
  private final int leavesInRow;
  private final Leaf[] leaves;
  private final List<List<Shape>> shapesByNeighbours = new ArrayList<>();

  BaseScanner(List<Shape> shapes, int baseLevel) {
    side = 1 << baseLevel;
    leavesInRow = 2 * side / Leaf.SIDE;
    leaves = new Leaf[leavesInRow * leavesInRow];
    for (int i = 0; i < 1 << LATER_NEIGHBOURS.length; i++) {
      shapesByNeighbours.add(new ArrayList<>());
    }
    for (Shape shape : shapes) {
      int neighbours =
          laterNeighbours(
              shape.live.get(0).x(),
              0,
              (x, y) -> shape.rim.contains(new CellState(x, y, 0)) ? 0 : 1);
      shapesByNeighbours.get(neighbours).add(shape);
    }
  }

  /** Takes a base square, and the squares to its east, south and south-east. */
  List<Copy> scan(Node nw, Node ne, Node sw, Node se) {
    Arrays.fill(leaves, (Leaf) Node.empty(Leaf.LEVEL));
    int half = leavesInRow / 2;
    lay(nw, 0, 0);
    lay(ne, half, 0);
    lay(sw, 0, half);
    lay(se, half, half);
    List<Copy> copies = new ArrayList<>();
    // A first cell is one row below its anchor.
    for (int y = 1; y <= side; y++) {
      for (int left = 0; left < 2 * side; left += Leaf.SIDE) {
        int row = leafAt(left, y).row(y % Leaf.SIDE);
        int above = row == 0 ? 0 : leafAt(left, y - 1).row((y - 1) % Leaf.SIDE);
        for (int firsts = row & ~(row << 1 | above << 1 | above | above >> 1);
            firsts != 0;
            firsts &= firsts - 1) {
          addCopiesFrom(left + Integer.numberOfTrailingZeros(firsts), y, copies);
        }
      }
    }
    return copies;
  }

  private void addCopiesFrom(int x, int y, List<Copy> copies) {
    if (x == 0 || x == 2 * side - 1) {
      return; // Its rim would leave the window, so its anchor is in another square.
    }
    for (Shape shape : shapesByNeighbours.get(laterNeighbours(x, y, this::stateAt))) {
      int left = x - shape.live.get(0).x();
      if (left >= 1 && left <= side && holds(shape.live, left, y) && holds(shape.rim, left, y)) {
        copies.add(new Copy(left - 1, y - 1, shape));
      }
    }
  }

  private boolean holds(List<CellState> cells, int left, int top) {
    for (CellState cell : cells) {
      if (stateAt(left + cell.x(), top + cell.y()) != cell.state()) {
        return false;
      }
    }
    return true;
  }

  private static int laterNeighbours(int x, int y, IntBinaryOperator stateAt) {
    int bits = 0;
    for (int[] offset : LATER_NEIGHBOURS) {
      bits = bits << 1 | Math.min(1, stateAt.applyAsInt(x + offset[0], y + offset[1]));
    }
    return bits;
  }

  private int stateAt(int x, int y) {
    return leafAt(x, y).state(x % Leaf.SIDE, y % Leaf.SIDE);
  }

  private Leaf leafAt(int x, int y) {
    return leaves[y / Leaf.SIDE * leavesInRow + x / Leaf.SIDE];
  }

  private void lay(Node node, int column, int row) {
    if (node instanceof Leaf leaf) {
      leaves[row * leavesInRow + column] = leaf;
    } else if (!node.isEmpty()) {
      int half = 1 << (node.level() - 1 - Leaf.LEVEL);
      for (int i = 0; i < 4; i++) {
        lay(
            ((Branch) node).quadrant(i % 2 == 1, i >= 2),
            column + i % 2 * half,
            row + i / 2 * half);
      }
    }
  }
}
