package org.lifescope.engine.hashlife;

import static org.lifescope.engine.hashlife.BranchTable.between;
import static org.lifescope.engine.hashlife.BranchTable.east;
import static org.lifescope.engine.hashlife.BranchTable.pair;
import static org.lifescope.engine.hashlife.BranchTable.west;

import org.lifescope.pattern.tree.Leaf;

/** One thread's way of making nodes: one at a time, or all those of a {@link Plan}. */
final class Joiner {
  private static final long WEST_HALVES = 0x00FF00FF00FF00FFL;

  /** The words of the leaves that {@link #joinLeaves} will make. */
  final long[] leafWords;

  final Table.Cursor branchCursor = new Table.Cursor();

  private final BranchTable branches;
  private final LeafTable leaves;
  private final Table.Cursor leafCursor = new Table.Cursor();
  private final long[] leafHashes;
  private final int[] leafIds;
  private final Prefetcher prefetcher;

  Joiner(BranchTable branches, LeafTable leaves, int mostAtOnce) {
    this.branches = branches;
    this.leaves = leaves;
    leafWords = new long[Leaf.WORDS * mostAtOnce];
    leafHashes = new long[mostAtOnce];
    leafIds = new int[mostAtOnce];
    prefetcher = new Prefetcher(mostAtOnce);
  }

  int join(int nw, int ne, int sw, int se) {
    return join(pair(nw, ne), pair(sw, se));
  }

  int join(long north, long south) {
    return (north | south) == 0 ? 0 : join(north, south, Table.hash(north, south));
  }

  /** Writes the id of each planned branch to its place. */
  void joinAll(Plan plan, int[] ids) {
    prefetcher.forHashes(branches, plan.hashes, plan.size);
    for (int i = 0; i < plan.size; i++) {
      ids[plan.places[i]] = join(plan.norths[i], plan.souths[i], plan.hashes[i]);
    }
  }

  private int join(long north, long south, long hash) {
    return Math.abs(branches.intern(north, south, hash, 0, branchCursor));
  }

  /** Writes the centre of each planned branch, whose quadrants are of this level, to its place. */
  void joinCentres(Plan plan, int level, int[] ids) {
    int count = plan.size;
    if (level == Leaf.LEVEL) {
      for (int i = 0; i < count; i++) {
        planCentreLeaf(plan.norths[i], plan.souths[i], i * Leaf.WORDS);
      }
      joinLeaves(count, leafIds, 0);
      for (int i = 0; i < count; i++) {
        ids[plan.places[i]] = leafIds[i];
      }
      return;
    }
    plan.size = 0;
    for (int i = 0; i < count; i++) {
      long north = plan.norths[i];
      long south = plan.souths[i];
      plan.add(
          between(branches.south(west(north)), branches.south(east(north))),
          between(branches.north(west(south)), branches.north(east(south))),
          plan.places[i]);
    }
    joinAll(plan, ids);
  }

  private void planCentreLeaf(long north, long south, int to) {
    for (int word = 0; word < Leaf.WORDS; word++) {
      long pair = word < 2 ? north : south;
      long westWord = leaves.word(west(pair), word ^ 2);
      long eastWord = leaves.word(east(pair), word ^ 2);
      leafWords[to + word] = (westWord >>> 8 & WEST_HALVES) | (eastWord & WEST_HALVES) << 8;
    }
  }

  /** Makes the first leaf of {@link #leafWords}. */
  int joinLeaf() {
    return leaves.intern(leafWords, 0, leaves.hashAt(leafWords, 0), leafCursor);
  }

  void joinLeaves(int count, int[] ids, int to) {
    leaves.hashAll(leafWords, 0, count, leafHashes);
    prefetcher.forHashes(leaves, leafHashes, count);
    for (int i = 0; i < count; i++) {
      ids[to + i] = leaves.intern(leafWords, i * Leaf.WORDS, leafHashes[i], leafCursor);
    }
  }
}
