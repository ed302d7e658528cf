package org.lifescope.analysis.growth;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Finds the places where a huge, regular pattern is not regular. A small square of a long stream or
 * trail occurs very many times in the tree, so the squares that occur seldom are the rest.
 */
final class RareRegions {
  private static final int SQUARE_LEVEL = 8;
  private static final long MAX_COPIES = 256;
  private static final int MAX_SQUARES = 1 << 17;
  private static final int MAX_REGIONS = 256;

  private record NodeAtPosition(Node node, BigInteger left, BigInteger top) {}

  private RareRegions() {}

  /**
   * Returns boxes, more than {@code gap} apart, that hold all the rare squares. Returns none if
   * there are too many, since the pattern is then not regular enough.
   */
  static List<Box> of(Pattern pattern, BigInteger gap, Evolution evolution) {
    Branch root = TreePattern.rootOf(pattern).paddedTo(SQUARE_LEVEL);
    Set<Node> rare = rareSquaresAndAncestors(root, evolution);
    List<Box> regions = new ArrayList<>();
    Deque<NodeAtPosition> unvisited = new ArrayDeque<>();
    unvisited.push(
        new NodeAtPosition(root, TreePattern.left(root.level()), TreePattern.top(root.level())));
    int squares = 0;
    while (!unvisited.isEmpty()) {
      evolution.checkCancelled();
      NodeAtPosition next = unvisited.pop();
      if (!rare.contains(next.node)) {
        continue;
      }
      BigInteger side = BigInteger.ONE.shiftLeft(next.node.level());
      if (next.node.level() > SQUARE_LEVEL && next.node instanceof Branch branch) {
        BigInteger middleX = next.left.add(side.shiftRight(1));
        BigInteger middleY = next.top.add(side.shiftRight(1));
        unvisited.push(new NodeAtPosition(branch.nw(), next.left, next.top));
        unvisited.push(new NodeAtPosition(branch.ne(), middleX, next.top));
        unvisited.push(new NodeAtPosition(branch.sw(), next.left, middleY));
        unvisited.push(new NodeAtPosition(branch.se(), middleX, middleY));
      } else {
        merge(new Box(next.left, next.top, side, side), regions, gap);
        if (++squares > MAX_SQUARES || regions.size() > MAX_REGIONS) {
          return List.of();
        }
      }
    }
    return regions;
  }

  /** Counts the copies of each node on the way down, and marks the ancestors on the way back up. */
  private static Set<Node> rareSquaresAndAncestors(Branch root, Evolution evolution) {
    Deque<Node> lowestFirst = new ArrayDeque<>();
    Map<Node, Long> copies = new HashMap<>(Map.of(root, 1L));
    for (int level = root.level(); level > SQUARE_LEVEL; level--) {
      Map<Node, Long> below = new HashMap<>();
      for (Map.Entry<Node, Long> entry : copies.entrySet()) {
        evolution.checkCancelled();
        lowestFirst.push(entry.getKey());
        for (Node quadrant : quadrants(entry.getKey())) {
          below.merge(quadrant, entry.getValue(), (a, b) -> Math.min(a + b, MAX_COPIES + 1));
        }
      }
      below.remove(Node.empty(level - 1));
      copies = below;
    }
    copies.values().removeIf(count -> count > MAX_COPIES);
    Set<Node> rare = new HashSet<>(copies.keySet());
    for (Node node : lowestFirst) {
      if (quadrants(node).stream().anyMatch(rare::contains)) {
        rare.add(node);
      }
    }
    return rare;
  }

  private static List<Node> quadrants(Node node) {
    Branch branch = (Branch) node;
    return List.of(branch.nw(), branch.ne(), branch.sw(), branch.se());
  }

  /** Adds a box, joined with every region that is or comes to be within the gap of it. */
  private static void merge(Box box, List<Box> regions, BigInteger gap) {
    Box reach = box.grown(gap);
    for (int index = 0; index < regions.size(); index++) {
      if (!regions.get(index).intersect(reach).isEmpty()) {
        merge(box.union(regions.remove(index)), regions, gap);
        return;
      }
    }
    regions.add(box);
  }
}
