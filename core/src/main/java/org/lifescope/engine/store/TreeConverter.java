package org.lifescope.engine.store;

import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.west;

import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/** Carries trees into and out of the tables, and remembers them so that only changes cost time. */
final class TreeConverter {
  private final BranchTable branches;
  private final LeafTable leaves;
  private final long[] words = new long[Leaf.WORDS];
  private final LayerMerger merger;
  private NodeIds known = new NodeIds();

  TreeConverter(BranchTable branches, LeafTable leaves) {
    this.branches = branches;
    this.leaves = leaves;
    merger = new LayerMerger(branches, leaves);
  }

  int size() {
    return known.size();
  }

  long bytes() {
    return known.bytes() + merger.bytes();
  }

  void forget() {
    known = new NodeIds();
    merger.forget();
  }

  int idOf(Node node, NodeFactory factory) {
    int id = node.isEmpty() ? 0 : known.idOf(node);
    if (id != 0 || node.isEmpty()) {
      return id;
    }
    if (node instanceof Branch branch) {
      id =
          factory.join(
              idOf(branch.nw(), factory),
              idOf(branch.ne(), factory),
              idOf(branch.sw(), factory),
              idOf(branch.se(), factory));
    } else {
      for (int word = 0; word < Leaf.WORDS; word++) {
        words[word] = ((Leaf) node).word(word);
      }
      id = factory.leaf(words);
    }
    known.put(node, id);
    return id;
  }

  /** Returns the cells in all the layers of a node. */
  Node mergedNodeOf(int id, int level) {
    return merger.merge(id, level);
  }

  /** Takes a node that has no overlay in it. */
  Node nodeOf(int id, int level) {
    Node node = id == 0 ? Node.empty(level) : known.nodeOf(id);
    if (node != null) {
      return node;
    }
    if (level == Leaf.LEVEL) {
      node =
          Leaf.of(leaves.word(id, 0), leaves.word(id, 1), leaves.word(id, 2), leaves.word(id, 3));
    } else {
      long north = branches.north(id);
      long south = branches.south(id);
      node =
          Branch.of(
              nodeOf(west(north), level - 1),
              nodeOf(east(north), level - 1),
              nodeOf(west(south), level - 1),
              nodeOf(east(south), level - 1));
    }
    known.put(node, id);
    return node;
  }
}
