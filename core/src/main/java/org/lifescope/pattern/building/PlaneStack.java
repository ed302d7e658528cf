package org.lifescope.pattern.building;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/** Makes one tree from two-state trees, each of which holds one bit of every cell's state. */
public final class PlaneStack {
  private final Map<List<Node>, Node> stacked = new HashMap<>();
  private final InterruptCheck interrupt = new InterruptCheck();

  private PlaneStack() {}

  /** Takes roots of one level, which is 64 at most, from the lowest bit up. */
  public static Branch of(List<Branch> planes) {
    return (Branch) new PlaneStack().stack(List.copyOf(planes));
  }

  private Node stack(List<Node> planes) {
    boolean hasHigherBits = false;
    for (int plane = 1; plane < planes.size(); plane++) {
      hasHigherBits |= !planes.get(plane).isEmpty();
    }
    Node node = hasHigherBits ? stacked.get(planes) : planes.get(0);
    if (node == null) {
      interrupt.countVisit();
      node = planes.get(0) instanceof Leaf ? leaf(planes) : branch(planes);
      stacked.put(planes, node);
    }
    return node;
  }

  private static Leaf leaf(List<Node> planes) {
    long[] words = new long[planes.size() * Leaf.WORDS];
    for (int i = 0; i < words.length; i++) {
      words[i] = ((Leaf) planes.get(i / Leaf.WORDS)).word(i % Leaf.WORDS);
    }
    return Leaf.ofWords(words);
  }

  private Branch branch(List<Node> planes) {
    return Branch.of(
        quadrant(planes, false, false),
        quadrant(planes, true, false),
        quadrant(planes, false, true),
        quadrant(planes, true, true));
  }

  private Node quadrant(List<Node> planes, boolean east, boolean south) {
    List<Node> quadrants = new ArrayList<>(planes.size());
    for (Node plane : planes) {
      quadrants.add(((Branch) plane).quadrant(east, south));
    }
    return stack(quadrants);
  }
}
