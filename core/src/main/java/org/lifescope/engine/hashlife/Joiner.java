package org.lifescope.engine.hashlife;

import static org.lifescope.engine.hashlife.BranchTable.between;
import static org.lifescope.engine.hashlife.BranchTable.east;
import static org.lifescope.engine.hashlife.BranchTable.pair;
import static org.lifescope.engine.hashlife.BranchTable.west;

import org.lifescope.pattern.tree.Leaf;

/**
 * One thread's way of making nodes: one at a time, or many at once so that cache misses overlap.
 */
final class Joiner {
  private static final int MOST_AT_ONCE = 5 * Recursion.MAX_BATCH;
  private static final int FEWEST_WORTH_PREFETCHING = 4;
  private static final long WEST_HALVES = 0x00FF00FF00FF00FFL;

  /** The words of the leaves that {@link #joinLeaves} will make. */
  final long[] leafWords = new long[Leaf.WORDS * MOST_AT_ONCE];

  private final BranchTable branches;
  private final LeafTable leaves;
  private final Table.Cursor branchCursor = new Table.Cursor();
  private final Table.Cursor leafCursor = new Table.Cursor();
  private final long[] norths = new long[MOST_AT_ONCE];
  private final long[] souths = new long[MOST_AT_ONCE];
  private final long[] hashes = new long[MOST_AT_ONCE];
  private final int[] scratch = new int[MOST_AT_ONCE];

  @SuppressWarnings("UnusedVariable") // Written so that prefetches are not optimised away.
  private long prefetched;

  Joiner(BranchTable branches, LeafTable leaves) {
    this.branches = branches;
    this.leaves = leaves;
  }

  /** Returns about the id that the next new branch will get. */
  int newestId() {
    return branchCursor.next;
  }

  int join(int nw, int ne, int sw, int se) {
    return branches.intern(pair(nw, ne), pair(sw, se), branchCursor);
  }

  /** Sets out the {@code i}th branch for {@link #joinPlanned}. */
  void plan(int i, long north, long south) {
    norths[i] = north;
    souths[i] = south;
    hashes[i] = Table.hash(north, south);
  }

  void joinPlanned(int count, int[] ids, int to) {
    if (count >= FEWEST_WORTH_PREFETCHING) {
      prefetched = branches.prefetch(hashes, count, scratch);
    }
    for (int i = 0; i < count; i++) {
      ids[to + i] = branches.intern(norths[i], souths[i], hashes[i], branchCursor);
    }
  }

  /** Makes the first leaf of {@link #leafWords}. */
  int joinLeaf() {
    return leaves.intern(leafWords, 0, leaves.hashAt(leafWords, 0), leafCursor);
  }

  void joinLeaves(int count, int[] ids, int to) {
    for (int i = 0; i < count; i++) {
      hashes[i] = leaves.hashAt(leafWords, i * Leaf.WORDS);
    }
    prefetched = leaves.prefetch(hashes, count, scratch);
    for (int i = 0; i < count; i++) {
      ids[to + i] = leaves.intern(leafWords, i * Leaf.WORDS, hashes[i], leafCursor);
    }
  }

  /** Makes the centres of the planned branches, whose quadrants are of the level given. */
  void joinPlannedCentres(int count, int level, int[] ids, int to) {
    for (int i = 0; i < count; i++) {
      if (level == Leaf.LEVEL) {
        planCentreLeaf(i);
      } else {
        plan(
            i,
            between(branches.south(west(norths[i])), branches.south(east(norths[i]))),
            between(branches.north(west(souths[i])), branches.north(east(souths[i]))));
      }
    }
    if (level == Leaf.LEVEL) {
      joinLeaves(count, ids, to);
    } else {
      joinPlanned(count, ids, to);
    }
  }

  private void planCentreLeaf(int i) {
    for (int word = 0; word < Leaf.WORDS; word++) {
      long pair = word < 2 ? norths[i] : souths[i];
      long westWord = leaves.word(west(pair), word ^ 2);
      long eastWord = leaves.word(east(pair), word ^ 2);
      leafWords[i * Leaf.WORDS + word] =
          (westWord >>> 8 & WEST_HALVES) | (eastWord & WEST_HALVES) << 8;
    }
  }

  /** Starts loading branches that are about to be read. */
  void prefetch(int[] ids, int from, int count) {
    long sum = 0;
    for (int i = from; i < from + count; i++) {
      sum += branches.ends(ids[i]);
    }
    prefetched = sum;
  }
}
