package org.lifescope.pattern.tree;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;

/** Visits the live leaves of a root, at their absolute positions, on the calling thread. */
public final class LeafWalk {
  private LeafWalk() {}

  /** Receives a leaf and its top-left cell. */
  @FunctionalInterface
  public interface LeafVisitor {
    void visit(BigInteger left, BigInteger top, Leaf leaf);
  }

  private record NodeAt(Node node, BigInteger left, BigInteger top) {}

  public static void forEachLeaf(Branch root, LeafVisitor visitor) {
    Deque<NodeAt> unvisited = new ArrayDeque<>();
    unvisited.push(new NodeAt(root, TreePattern.left(root.level()), TreePattern.top(root.level())));
    while (!unvisited.isEmpty()) {
      NodeAt next = unvisited.pop();
      if (next.node() instanceof Branch branch) {
        BigInteger half = BigInteger.ONE.shiftLeft(branch.level() - 1);
        BigInteger middleX = next.left().add(half);
        BigInteger middleY = next.top().add(half);
        pushIfLive(unvisited, branch.se(), middleX, middleY);
        pushIfLive(unvisited, branch.sw(), next.left(), middleY);
        pushIfLive(unvisited, branch.ne(), middleX, next.top());
        pushIfLive(unvisited, branch.nw(), next.left(), next.top());
      } else {
        visitor.visit(next.left(), next.top(), (Leaf) next.node());
      }
    }
  }

  private static void pushIfLive(Deque<NodeAt> stack, Node node, BigInteger left, BigInteger top) {
    if (!node.isEmpty()) {
      stack.push(new NodeAt(node, left, top));
    }
  }
}
