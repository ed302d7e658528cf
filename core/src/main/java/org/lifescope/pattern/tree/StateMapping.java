package org.lifescope.pattern.tree;

import java.util.function.IntUnaryOperator;
import org.lifescope.pattern.Limits;

/** Gives each live cell of a tree a new state, which depends on its old state alone. */
final class StateMapping extends NodeRewrite {
  private final int[] newStates;

  private StateMapping(int[] newStates) {
    this.newStates = newStates;
  }

  static Branch apply(Branch root, IntUnaryOperator newState) {
    int[] newStates = new int[root.highestState() + 1];
    boolean changes = false;
    for (int state = 1; state < newStates.length; state++) {
      newStates[state] = Limits.checkState(newState.applyAsInt(state));
      changes |= newStates[state] != state;
    }
    return changes ? new StateMapping(newStates).rewriteRoot(root) : root;
  }

  @Override
  Node newQuadrant(Branch branch, boolean east, boolean south) {
    return rewrite(branch.quadrant(east, south));
  }

  @Override
  Leaf newLeaf(Leaf leaf) {
    return leaf.withStates(newStates);
  }
}
