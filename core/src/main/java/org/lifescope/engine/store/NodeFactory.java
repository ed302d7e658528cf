package org.lifescope.engine.store;

import static org.lifescope.engine.store.BranchTable.pair;

import org.lifescope.pattern.tree.Leaf;

/**
 * One thread's way of making nodes. A method that makes one may throw {@link TableFullException},
 * unless room was {@linkplain #reserve reserved} for it.
 */
public final class NodeFactory {
  private static final int MOST_LEAVES_FETCHED = 128;

  public final BranchTable branches;
  public final LeafTable leaves;

  final InternTable.Cursor branchCursor = new InternTable.Cursor();

  private final InternTable.Cursor leafCursor = new InternTable.Cursor();
  private final long[] leafHashes = new long[MOST_LEAVES_FETCHED];
  private final int[] leafCandidates = new int[MOST_LEAVES_FETCHED];
  private long lookups;

  /** Keeps the compiler from dropping the loads that only fill the cache. */
  @SuppressWarnings("unused")
  private int sink;

  NodeFactory(BranchTable branches, LeafTable leaves) {
    this.branches = branches;
    this.leaves = leaves;
  }

  /** Makes sure that this many nodes can be made, or throws {@link TableFullException}. */
  public void reserve(int branchCount, int leafCount) {
    branchCursor.reserve(branches, branchCount);
    leafCursor.reserve(leaves, leafCount);
  }

  public int join(int nw, int ne, int sw, int se) {
    return join(pair(nw, ne), pair(sw, se));
  }

  public int join(long north, long south) {
    if ((north | south) == 0) {
      return 0;
    }
    lookups++;
    return Math.abs(branches.intern(north, south, InternTable.hash(north, south), 0, branchCursor));
  }

  /** Makes the leaf that has these words. */
  public int leaf(long[] words) {
    lookups++;
    return leaves.intern(words, 0, leaves.hashAt(words, 0), leafCursor);
  }

  /** Makes the leaves whose words lie one after another, and writes their ids. */
  public void leaves(long[] words, int count, int[] ids) {
    for (int first = 0; first < count; first += MOST_LEAVES_FETCHED) {
      int taken = Math.min(MOST_LEAVES_FETCHED, count - first);
      leaves.hashAll(words, first * Leaf.WORDS, taken, leafHashes);
      int sum = leaves.touchSlots(leafHashes, taken, leafCandidates);
      leaves.keepMatches(leafHashes, taken, leafCandidates);
      sink = sum + leaves.touchRecords(leafCandidates, taken);
      for (int i = 0; i < taken; i++) {
        ids[first + i] = leaves.intern(words, (first + i) * Leaf.WORDS, leafHashes[i], leafCursor);
      }
    }
    lookups += count;
  }

  long lookups() {
    return lookups;
  }

  void countLookups(int count) {
    lookups += count;
  }

  /** Gives up the record numbers that it had reserved, which a collection has made void. */
  void dropCursors() {
    branchCursor.next = branchCursor.end = 0;
    leafCursor.next = leafCursor.end = 0;
  }
}
