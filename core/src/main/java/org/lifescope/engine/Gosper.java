package org.lifescope.engine;

import java.util.IdentityHashMap;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/** Gosper's recursion on canonical nodes. */
final class Gosper {
  private final IdentityHashMap<Node, Node> results = new IdentityHashMap<>();
  private final int[][] next = new int[2][512];
  private final int parity;

  Gosper(Universe universe) {
    parity = universe.generation().intValue() & 1;
    for (int i = 0; i < 1024; i++) {
      next[i >> 9][i & 511] = universe.rule().next(i & 511, i >= 512);
    }
  }

  Node result(Branch node, int stepLog2) {
    if (node.isEmpty()) {
      return node.nw();
    }
    Node result = results.get(node);
    if (result == null) {
      int log2 = Math.min(stepLog2, node.level() - 2);
      result = node.nw() instanceof Leaf ? byCells(node, 1 << log2) : byRecursion(node, log2);
      results.put(node, result);
    }
    return result;
  }

  private Node byRecursion(Branch node, int stepLog2) {
    Node[][] nine = new Node[3][3];
    for (int y = 0; y < 3; y++) {
      for (int x = 0; x < 3; x++) {
        Branch part =
            Branch.of(
                node.grandchild(x, y),
                node.grandchild(x + 1, y),
                node.grandchild(x, y + 1),
                node.grandchild(x + 1, y + 1));
        nine[y][x] = stepLog2 == node.level() - 2 ? result(part, stepLog2) : part.centre();
      }
    }
    Node[] four = new Node[4];
    for (int i = 0; i < 4; i++) {
      int x = i % 2;
      int y = i / 2;
      four[i] =
          result(
              Branch.of(nine[y][x], nine[y][x + 1], nine[y + 1][x], nine[y + 1][x + 1]), stepLog2);
    }
    return Branch.of(four[0], four[1], four[2], four[3]);
  }

  private Leaf byCells(Branch node, int generations) {
    int[] rows = new int[32];
    for (int y = 0; y < 32; y++) {
      rows[y] =
          ((Leaf) node.quadrant(false, y >= 16)).row(y % 16)
              | ((Leaf) node.quadrant(true, y >= 16)).row(y % 16) << 16;
    }
    for (int g = 0; g < generations; g++) {
      int[] after = new int[32];
      for (int y = 1; y < 31; y++) {
        for (int x = 0; x < 30 && (rows[y - 1] | rows[y] | rows[y + 1]) != 0; x++) {
          int around =
              (rows[y - 1] >> x & 7) | (rows[y] >> x & 7) << 3 | (rows[y + 1] >> x & 7) << 6;
          after[y] |= next[(parity + g) & 1][around] << (x + 1);
        }
      }
      rows = after;
    }
    int[] centre = new int[16];
    for (int y = 0; y < 16; y++) {
      centre[y] = rows[y + 8] >> 8;
    }
    return Leaf.ofRows(centre);
  }
}
