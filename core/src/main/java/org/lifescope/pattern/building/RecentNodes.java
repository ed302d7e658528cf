package org.lifescope.pattern.building;

import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/**
 * A small cache in front of the interner, for the nodes that one builder has made lately. Large
 * patterns repeat themselves, and a hit here allocates nothing.
 */
final class RecentNodes {
  private static final int SLOTS_LOG2 = 15;

  private final Node[] slots = new Node[1 << SLOTS_LOG2];

  Node leaf(long word0, long word1, long word2, long word3) {
    int slot = slot(word0, word1, word2, word3);
    if (!(slots[slot] instanceof Leaf leaf
        && leaf.word(0) == word0
        && leaf.word(1) == word1
        && leaf.word(2) == word2
        && leaf.word(3) == word3)) {
      slots[slot] = Leaf.of(word0, word1, word2, word3);
    }
    return slots[slot];
  }

  Node branch(Node nw, Node ne, Node sw, Node se) {
    int slot = slot(nw.hashCode(), ne.hashCode(), sw.hashCode(), se.hashCode());
    if (!(slots[slot] instanceof Branch branch
        && branch.nw() == nw
        && branch.ne() == ne
        && branch.sw() == sw
        && branch.se() == se)) {
      slots[slot] = Branch.of(nw, ne, sw, se);
    }
    return slots[slot];
  }

  private static int slot(long a, long b, long c, long d) {
    return (int)
        (Node.mix(Node.mix(Node.mix(Node.mix(1, a), b), c), d) >>> (Long.SIZE - SLOTS_LOG2));
  }
}
