package org.lifescope.engine.store;

import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.west;

import java.util.HashMap;
import java.util.Map;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/**
 * Turns canonical trees into ids and back. It remembers the nodes that it has converted, so that
 * the next conversion costs time only for what has changed. An export needs no room in the tables.
 */
final class TreeConverter {
  private static final int UNION_BYTES = Node.FOOTPRINT_BYTES + 72;

  long builtNodes;
  private final NodeFactory factory;
  private final LeafCoding coding;
  private final BranchTable branches;
  private final LeafTable leaves;
  private final long[] words = new long[Leaf.WORDS];

  private NodeIds known = new NodeIds();
  private Map<Long, Node> unions = new HashMap<>();

  TreeConverter(NodeFactory factory, LeafCoding coding) {
    this.factory = factory;
    this.coding = coding;
    branches = factory.branches;
    leaves = factory.leaves;
  }

  int size() {
    return known.size();
  }

  long bytes() {
    return known.bytes() + (long) unions.size() * UNION_BYTES;
  }

  void forget() {
    known = new NodeIds();
    unions = new HashMap<>();
  }

  int idOf(Node node) {
    int id = node.isEmpty() ? 0 : known.idOf(node);
    if (id != 0 || node.isEmpty()) {
      return id;
    }
    if (node instanceof Branch branch) {
      id = factory.join(idOf(branch.nw()), idOf(branch.ne()), idOf(branch.sw()), idOf(branch.se()));
    } else {
      id = coding.idOf((Leaf) node);
    }
    known.put(node, id);
    return id;
  }

  /** Returns the canonical node of an id that has no overlay in it. */
  Node nodeOf(int id, int level) {
    Node node = id == 0 ? Node.empty(level) : known.nodeOf(id);
    if (node != null) {
      return node;
    }
    if (level == Leaf.LEVEL) {
      node = coding.leafOf(id);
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
    builtNodes++;
    return node;
  }

  /** Returns the cells of two nodes together, with the layers of their overlays merged. */
  Node unionOf(int first, int second, int level) {
    if ((first | second) == 0) {
      return Node.empty(level);
    }
    // Within an overlay only leaves can be overlays again, so here the second node is empty.
    if (level > Leaf.LEVEL && branches.isOverlay(first)) {
      return unionOf(west(branches.north(first)), east(branches.north(first)), level);
    }
    // The odd multiplier maps keys one to one, and spreads them for the map's weak hash.
    Long key = BranchTable.pair(first, second) * 0x9E3779B97F4A7C15L;
    Node node = unions.get(key);
    if (node == null) {
      node =
          level == Leaf.LEVEL
              ? unionOfLeaves(first, second)
              : unionOfBranches(first, second, level);
      unions.put(key, node);
      builtNodes++;
    }
    return node;
  }

  private Node unionOfBranches(int first, int second, int level) {
    Node[] quadrants = new Node[4];
    for (int i = 0; i < quadrants.length; i++) {
      quadrants[i] = unionOf(branches.quadrant(first, i), branches.quadrant(second, i), level - 1);
    }
    return Branch.of(quadrants[0], quadrants[1], quadrants[2], quadrants[3]);
  }

  private Node unionOfLeaves(int first, int second) {
    for (int i = 0; i < Leaf.WORDS; i++) {
      words[i] = leaves.mergedWord(first, i, branches) | leaves.mergedWord(second, i, branches);
    }
    return Leaf.of(words[0], words[1], words[2], words[3]);
  }
}
