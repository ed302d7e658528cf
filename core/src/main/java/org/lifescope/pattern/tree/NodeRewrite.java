package org.lifescope.pattern.tree;

import java.util.IdentityHashMap;

/** An edit that makes a new node of the same level from each distinct live node, once. */
abstract class NodeRewrite {
  private final IdentityHashMap<Node, Node> rewritten = new IdentityHashMap<>();
  private final InterruptCheck interrupt = new InterruptCheck();

  /** Returns one quadrant of the branch that replaces this one. */
  abstract Node newQuadrant(Branch branch, boolean east, boolean south);

  abstract Leaf newLeaf(Leaf leaf);

  final Branch rewriteRoot(Branch root) {
    return (Branch) DeepStack.call(root.level(), () -> rewrite(root));
  }

  final Node rewrite(Node node) {
    Node result = node.isEmpty() ? node : rewritten.get(node);
    if (result == null) {
      interrupt.countVisit();
      result = node instanceof Branch branch ? newBranch(branch) : newLeaf((Leaf) node);
      rewritten.put(node, result);
    }
    return result;
  }

  private Branch newBranch(Branch branch) {
    return Branch.of(
        newQuadrant(branch, false, false),
        newQuadrant(branch, true, false),
        newQuadrant(branch, false, true),
        newQuadrant(branch, true, true));
  }
}
