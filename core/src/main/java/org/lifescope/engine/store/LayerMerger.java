package org.lifescope.engine.store;

import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.pair;
import static org.lifescope.engine.store.BranchTable.west;

import java.util.HashMap;
import java.util.Map;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/**
 * Makes the canonical tree of a node with overlays in it, and remembers the parts so that only
 * changes cost time. It needs no room in the tables.
 */
final class LayerMerger {
  private static final int ENTRY_BYTES = Node.FOOTPRINT_BYTES + 72;

  private final BranchTable branches;
  private final LeafTable leaves;
  private Map<Long, Node> merged = new HashMap<>();

  LayerMerger(BranchTable branches, LeafTable leaves) {
    this.branches = branches;
    this.leaves = leaves;
  }

  long bytes() {
    return (long) merged.size() * ENTRY_BYTES;
  }

  void forget() {
    merged = new HashMap<>();
  }

  Node merge(int id, int level) {
    return merge(id, 0, level);
  }

  /** Returns the union of two nodes. Only leaves can be overlays within an overlay's layers. */
  private Node merge(int first, int second, int level) {
    if ((first | second) == 0) {
      return Node.empty(level);
    }
    if (level > Leaf.LEVEL && branches.isOverlay(first)) {
      return merge(west(branches.north(first)), east(branches.north(first)), level);
    }
    // The odd multiplier maps keys one to one, and spreads them for the map's weak hash.
    Long key = pair(first, second) * 0x9E3779B97F4A7C15L;
    Node node = merged.get(key);
    if (node == null) {
      node = level == Leaf.LEVEL ? mergeLeaves(first, second) : mergeBranches(first, second, level);
      merged.put(key, node);
    }
    return node;
  }

  private Node mergeBranches(int first, int second, int level) {
    Node[] quadrants = new Node[4];
    for (int i = 0; i < quadrants.length; i++) {
      quadrants[i] = merge(branches.quadrant(first, i), branches.quadrant(second, i), level - 1);
    }
    return Branch.of(quadrants[0], quadrants[1], quadrants[2], quadrants[3]);
  }

  private Node mergeLeaves(int first, int second) {
    long[] words = new long[Leaf.WORDS];
    for (int word = 0; word < words.length; word++) {
      words[word] =
          leaves.mergedWord(first, word, branches) | leaves.mergedWord(second, word, branches);
    }
    return Leaf.of(words[0], words[1], words[2], words[3]);
  }
}
