package org.lifescope.pattern.tree;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Exact facts about a tree, found level by level so that depth needs no stack. */
public final class Measures {
  private Measures() {}

  /** Returns the population, also where it outgrows {@link Node#population}. */
  public static BigInteger population(Node root) {
    BigInteger total = BigInteger.ZERO;
    for (Map.Entry<Node, BigInteger> part :
        parts(root, node -> node.population() != Node.MANY).entrySet()) {
      total = total.add(part.getValue().multiply(BigInteger.valueOf(part.getKey().population())));
    }
    return total;
  }

  /** Returns the population of each state above 0 that has cells. */
  static SortedMap<Integer, BigInteger> populationByState(Node root) {
    SortedMap<Integer, BigInteger> totals = new TreeMap<>();
    parts(root, node -> node.isEmpty() || node instanceof Leaf)
        .forEach(
            (node, copies) -> {
              for (int index = 0; !node.isEmpty() && index < Leaf.WORDS; index++) {
                ((Leaf) node)
                    .countStates(
                        index,
                        -1,
                        (state, cells) ->
                            totals.merge(
                                state,
                                copies.multiply(BigInteger.valueOf(cells)),
                                BigInteger::add));
              }
            });
    return totals;
  }

  /** Cuts a tree into the largest nodes that pass a test, and counts the copies of each. */
  private static Map<Node, BigInteger> parts(Node root, Predicate<Node> isSmallEnough) {
    Map<Node, BigInteger> parts = new HashMap<>();
    Map<Node, BigInteger> copies = Map.of(root, BigInteger.ONE);
    while (!copies.isEmpty()) {
      Map<Node, BigInteger> below = new HashMap<>();
      for (Map.Entry<Node, BigInteger> entry : copies.entrySet()) {
        if (isSmallEnough.test(entry.getKey())) {
          parts.put(entry.getKey(), entry.getValue());
        } else {
          for (Node quadrant : quadrants((Branch) entry.getKey())) {
            below.merge(quadrant, entry.getValue(), BigInteger::add);
          }
        }
      }
      copies = below;
    }
    return parts;
  }

  /** Estimates the memory that these trees take together. */
  public static long footprintBytes(Collection<? extends Node> roots) {
    long bytes = 0;
    for (Node node : distinctNodes(roots, Long.MAX_VALUE)) {
      bytes += Node.FOOTPRINT_BYTES + (node instanceof StateLeaf leaf ? leaf.extraBytes() : 0);
    }
    return bytes;
  }

  /** Counts the distinct nodes of these trees that have cells, and stops on reaching a limit. */
  public static long countNodes(Collection<? extends Node> roots, long limit) {
    return distinctNodes(roots, limit).size();
  }

  private static Set<Node> distinctNodes(Collection<? extends Node> roots, long limit) {
    Set<Node> seen = new HashSet<>();
    Deque<Node> unseen = new ArrayDeque<>(roots);
    InterruptCheck interrupt = new InterruptCheck();
    while (!unseen.isEmpty() && seen.size() < limit) {
      interrupt.countVisit();
      Node node = unseen.pop();
      if (!node.isEmpty() && seen.add(node) && node instanceof Branch branch) {
        unseen.addAll(quadrants(branch));
      }
    }
    return seen;
  }

  /** Returns the outermost live column or row on a side, counted from the top-left corner. */
  static BigInteger extreme(Node root, SquareSide side) {
    BigInteger offset = BigInteger.ZERO;
    Set<Node> outermost = Set.of(root);
    for (int level = root.level(); level > Leaf.LEVEL; level--) {
      boolean far = side.isFar();
      Set<Node> halves = liveHalves(outermost, side, far);
      if (halves.isEmpty()) {
        far = !far;
        halves = liveHalves(outermost, side, far);
      }
      outermost = halves;
      offset = far ? offset.setBit(level - 1) : offset;
    }
    int lines = 0;
    for (Node leaf : outermost) {
      for (int y = 0; y < Leaf.SIDE; y++) {
        int row = ((Leaf) leaf).row(y);
        lines |= side.isVertical() ? row : Math.min(row, 1) << y;
      }
    }
    int line = Integer.numberOfTrailingZeros(side.isFar() ? Integer.highestOneBit(lines) : lines);
    return offset.add(BigInteger.valueOf(line));
  }

  private static Set<Node> liveHalves(Set<Node> branches, SquareSide side, boolean far) {
    Set<Node> live = new HashSet<>();
    for (Node node : branches) {
      Branch branch = (Branch) node;
      live.add(side.isVertical() ? branch.quadrant(far, false) : branch.quadrant(false, far));
      live.add(side.isVertical() ? branch.quadrant(far, true) : branch.quadrant(true, far));
    }
    live.remove(Node.empty(branches.iterator().next().level() - 1));
    return live;
  }

  private static List<Node> quadrants(Branch branch) {
    return List.of(branch.nw(), branch.ne(), branch.sw(), branch.se());
  }
}
