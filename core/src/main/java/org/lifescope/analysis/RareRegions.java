package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

  private record Placed(Node node, BigInteger left, BigInteger top) {}

  private RareRegions() {}

  /**
   * Returns boxes, more than {@code gap} apart, that hold all the rare squares. Returns none if
   * there are too many, since the pattern is then not regular enough.
   */
  static List<Box> of(Pattern pattern, BigInteger gap, Evolution timeline) {
    Branch root = TreePattern.rootOf(pattern).paddedTo(SQUARE_LEVEL);
    Set<Node> holders = holdersOfRareSquares(root, timeline);
    List<Box> regions = new ArrayList<>();
    Deque<Placed> unvisited = new ArrayDeque<>();
    unvisited.push(new Placed(root, TreePattern.left(root.level()), TreePattern.top(root.level())));
    int squares = 0;
    while (!unvisited.isEmpty()) {
      timeline.checkCancelled();
      Placed next = unvisited.pop();
      if (!holders.contains(next.node())) {
        continue;
      }
      if (next.node().level() > SQUARE_LEVEL) {
        pushQuadrants(next, unvisited);
        continue;
      }
      BigInteger side = BigInteger.ONE.shiftLeft(SQUARE_LEVEL);
      merge(new Box(next.left(), next.top(), side, side), regions, gap);
      if (++squares > MAX_SQUARES || regions.size() > MAX_REGIONS) {
        return List.of();
      }
    }
    return regions;
  }

  /** Counts the copies of each node on the way down, and marks the holders on the way back up. */
  private static Set<Node> holdersOfRareSquares(Branch root, Evolution timeline) {
    Deque<Node> lowestFirst = new ArrayDeque<>();
    Map<Node, Long> copies = Map.of(root, 1L);
    for (int level = root.level(); level > SQUARE_LEVEL; level--) {
      Map<Node, Long> below = new HashMap<>();
      copies.forEach(
          (node, count) -> {
            timeline.checkCancelled();
            lowestFirst.push(node);
            for (Node quadrant : quadrants(node)) {
              below.merge(quadrant, count, (one, other) -> Math.min(one + other, MAX_COPIES + 1));
            }
          });
      below.remove(Node.empty(level - 1));
      copies = below;
    }
    Set<Node> holders = new HashSet<>();
    copies.entrySet().stream()
        .filter(square -> square.getValue() <= MAX_COPIES)
        .forEach(square -> holders.add(square.getKey()));
    for (Node node : lowestFirst) {
      if (quadrants(node).stream().anyMatch(holders::contains)) {
        holders.add(node);
      }
    }
    return holders;
  }

  private static List<Node> quadrants(Node node) {
    Branch branch = (Branch) node;
    return List.of(branch.nw(), branch.ne(), branch.sw(), branch.se());
  }

  private static void pushQuadrants(Placed placed, Deque<Placed> unvisited) {
    Branch branch = (Branch) placed.node();
    BigInteger half = BigInteger.ONE.shiftLeft(branch.level() - 1);
    BigInteger middleX = placed.left().add(half);
    BigInteger middleY = placed.top().add(half);
    unvisited.push(new Placed(branch.nw(), placed.left(), placed.top()));
    unvisited.push(new Placed(branch.ne(), middleX, placed.top()));
    unvisited.push(new Placed(branch.sw(), placed.left(), middleY));
    unvisited.push(new Placed(branch.se(), middleX, middleY));
  }

  /** Adds a box, joined with every region that is or comes to be within the gap of it. */
  private static void merge(Box box, List<Box> regions, BigInteger gap) {
    Box reach = RecurringRegion.widened(box, gap);
    for (int index = 0; index < regions.size(); index++) {
      if (!regions.get(index).intersect(reach).isEmpty()) {
        merge(MovingBox.hull(box, regions.remove(index)), regions, gap);
        return;
      }
    }
    regions.add(box);
  }
}
