package org.lifescope.engine.store;

import static org.lifescope.engine.store.BranchTable.OVERLAY;
import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.pair;
import static org.lifescope.engine.store.BranchTable.west;

import java.util.List;

/**
 * One garbage collection of the tables, made while every worker is paused. It marks the roots and
 * then the results that are worth keeping, and slides the marked records down to close the gaps.
 */
final class Collector {
  private final BranchTable branches;
  private final LeafTable leaves;
  private final Marks keptBranches;
  private final Marks keptLeaves;
  private final IntStack unvisited = new IntStack();

  Collector(BranchTable branches, LeafTable leaves) {
    this.branches = branches;
    this.leaves = leaves;
    keptBranches = new Marks(branches.used());
    keptLeaves = new Marks(leaves.used());
  }

  long keptBytes() {
    return (long) keptBranches.count() * branches.bytesPerRecord()
        + (long) keptLeaves.count() * leaves.bytesPerRecord();
  }

  /** Keeps a node and all that it is made of. */
  void keep(int root) {
    mark(root);
    while (unvisited.size > 0) {
      int id = unvisited.pop();
      long north = branches.north(id);
      long south = branches.south(id);
      mark(west(north));
      mark(east(north));
      if (south != OVERLAY) {
        mark(west(south));
        mark(east(south));
      }
    }
  }

  private void keepWithResult(int id) {
    keep(id);
    if (id > 0 && Memo.hasResult(branches.memo(id))) {
      keep(Memo.result(branches.memo(id)));
    }
  }

  /** Keeps results that have proved useful, then those of kept nodes, until the budget is spent. */
  void keepUsefulResults(long budgetBytes) {
    for (int id = 1; id < branches.used() && keptBytes() < budgetBytes; id++) {
      if (branches.memo(id) >= Memo.REUSED) {
        keepWithResult(id);
      }
    }
    for (int id = keptBranches.next(1);
        id > 0 && keptBytes() < budgetBytes;
        id = keptBranches.next(id + 1)) {
      keepWithResult(id);
    }
  }

  /** Drops all that was not kept. The tables must then be resized. */
  void sweep(List<SideTable> sideTables) {
    keptBranches.seal();
    keptLeaves.seal();
    branches.compact(keptBranches);
    leaves.compact(keptLeaves);
    sideTables.forEach(table -> table.compact(keptBranches));
    for (int id = 1; id < branches.used(); id++) {
      long south = branches.south(id);
      branches.set(
          id,
          newPair(branches.north(id)),
          south == OVERLAY ? OVERLAY : newPair(south),
          newMemo(branches.memo(id)));
    }
  }

  /** A claim stays as it is, since the work on the branch goes on after the collection. */
  private long newMemo(long memo) {
    if (!Memo.hasResult(memo)) {
      return memo;
    }
    return isKept(Memo.result(memo)) ? Memo.of(Memo.stampOf(memo), newId(Memo.result(memo))) : 0;
  }

  /** Returns a kept node's id after the sweep. */
  int newId(int id) {
    return id < 0 ? -keptLeaves.rank(-id) : keptBranches.rank(id);
  }

  private long newPair(long pair) {
    return pair(newId(west(pair)), newId(east(pair)));
  }

  private boolean isKept(int id) {
    return id < 0 ? keptLeaves.contains(-id) : keptBranches.contains(id);
  }

  private void mark(int id) {
    if (id < 0) {
      keptLeaves.add(-id);
    } else if (keptBranches.add(id)) {
      unvisited.push(id);
    }
  }
}
