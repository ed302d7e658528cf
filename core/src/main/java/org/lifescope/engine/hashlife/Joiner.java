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
  private final int[] guesses;

  Joiner(BranchTable branches, LeafTable leaves, int mostAtOnce) {
    this.branches = branches;
    this.leaves = leaves;
    leafWords = new long[Leaf.WORDS * mostAtOnce];
    leafHashes = new long[mostAtOnce];
    guesses = new int[mostAtOnce];
  }

  int join(int nw, int ne, int sw, int se) {
    return join(pair(nw, ne), pair(sw, se));
  }

  int join(long north, long south) {
    return (north | south) == 0 ? 0 : Math.abs(branches.intern(north, south, 0, branchCursor));
  }

  /** Writes the id of each planned branch to its place. */
  void joinAll(Plan plan, int[] ids) {
    branches.guess(plan, guesses, 0);
    checkGuesses(plan, ids);
    joinMisses(plan, plan.listMisses(), ids);
  }

  private void checkGuesses(Plan plan, int[] ids) {
    long[][] pages = branches.pages;
    for (int i = 0; i < plan.size; i++) {
      int id = guesses[i];
      long[] page = pages[id >>> Table.PAGE_BITS];
      int at = BranchTable.at(id);
      ids[plan.places[i]] = id;
      plan.misses[i] =
          Plan.isNonZero((page[at] ^ plan.norths[i]) | (page[at + 1] ^ plan.souths[i]));
    }
  }

  private void joinMisses(Plan plan, int count, int[] ids) {
    for (int miss = 0; miss < count; miss++) {
      int i = plan.misses[miss];
      ids[plan.places[i]] =
          Math.abs(branches.intern(plan.norths[i], plan.souths[i], 0, branchCursor));
    }
  }

  /** Writes the centre of each planned branch, whose quadrants are of this level, to its place. */
  void joinCentres(Plan plan, int level, int[] ids) {
    int count = plan.size;
    if (level == Leaf.LEVEL) {
      for (int i = 0; i < count; i++) {
        planCentreLeaf(plan.norths[i], plan.souths[i], i * Leaf.WORDS);
      }
      joinLeaves(count, plan.misses, 0);
      for (int i = 0; i < count; i++) {
        ids[plan.places[i]] = plan.misses[i];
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
    leaves.prefetch(leafWords, count, leafHashes, guesses);
    for (int i = 0; i < count; i++) {
      ids[to + i] = leaves.intern(leafWords, i * Leaf.WORDS, leafHashes[i], leafCursor);
    }
  }
}
