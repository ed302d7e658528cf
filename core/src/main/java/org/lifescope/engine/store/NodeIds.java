package org.lifescope.engine.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.tree.Node;

/** A two-way map between canonical nodes and ids, in arrays since it may hold millions. */
final class NodeIds {
  private static final int ENTRY_BYTES = Node.FOOTPRINT_BYTES + 32;

  // Entries are numbered from 1, so that 0 is a free slot in the two open-addressed indexes.
  private Node[] nodes = new Node[1 << 8];
  private int[] ids = new int[nodes.length];
  private int[] hashes = new int[nodes.length];
  private int[] byNode = new int[2 * nodes.length];
  private int[] byId = new int[2 * nodes.length];
  private int size;

  int size() {
    return size;
  }

  long bytes() {
    return (long) size * ENTRY_BYTES;
  }

  /** Returns 0 for an unknown node. */
  int idOf(Node node) {
    int slot = node.hashCode() & (byNode.length - 1);
    while (byNode[slot] != 0 && nodes[byNode[slot]] != node) {
      slot = (slot + 1) & (byNode.length - 1);
    }
    return ids[byNode[slot]];
  }

  @Nullable Node nodeOf(int id) {
    int slot = spread(id) & (byId.length - 1);
    while (byId[slot] != 0 && ids[byId[slot]] != id) {
      slot = (slot + 1) & (byId.length - 1);
    }
    return nodes[byId[slot]];
  }

  void put(Node node, int id) {
    if (size + 1 == nodes.length) {
      grow();
    }
    size++;
    nodes[size] = node;
    ids[size] = id;
    hashes[size] = node.hashCode();
    enter(size);
  }

  private void grow() {
    int capacity = nodes.length * (nodes.length < 1 << 18 ? 4 : 2);
    nodes = Arrays.copyOf(nodes, capacity);
    ids = Arrays.copyOf(ids, capacity);
    hashes = Arrays.copyOf(hashes, capacity);
    byNode = new int[2 * capacity];
    byId = new int[2 * capacity];
    for (int entry = 1; entry <= size; entry++) {
      enter(entry);
    }
  }

  private void enter(int entry) {
    enter(byNode, hashes[entry], entry);
    enter(byId, spread(ids[entry]), entry);
  }

  private static void enter(int[] index, int hash, int entry) {
    int slot = hash & (index.length - 1);
    while (index[slot] != 0) {
      slot = (slot + 1) & (index.length - 1);
    }
    index[slot] = entry;
  }

  private static int spread(int id) {
    return (int) ((id * 0x9E3779B97F4A7C15L) >>> 32);
  }
}
