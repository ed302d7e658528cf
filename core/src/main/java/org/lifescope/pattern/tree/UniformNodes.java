package org.lifescope.pattern.tree;

import java.util.Arrays;

/** The nodes whose cells are all alike, one for each level, made when first wanted. */
final class UniformNodes {
  static final UniformNodes EMPTY = new UniformNodes(0);
  static final UniformNodes FULL = new UniformNodes(-1);

  private volatile Node[] byLevel;

  private UniformNodes(long word) {
    byLevel = new Node[] {Leaf.of(word, word, word, word)};
  }

  Node at(int level) {
    Node[] known = byLevel;
    int index = level - Leaf.LEVEL;
    return index < known.length ? known[index] : growTo(level)[index];
  }

  private synchronized Node[] growTo(int level) {
    Node.checkLevel(level);
    int known = byLevel.length;
    int top = Math.min(2 * level, Node.MAX_LEVEL);
    Node[] grown = Arrays.copyOf(byLevel, Math.max(known, top - Leaf.LEVEL + 1));
    for (int i = known; i < grown.length; i++) {
      Node below = grown[i - 1];
      grown[i] = Branch.of(below, below, below, below);
    }
    byLevel = grown;
    return grown;
  }
}
