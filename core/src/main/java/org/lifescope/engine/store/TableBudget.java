package org.lifescope.engine.store;

import org.lifescope.engine.step.WorkerPool;

/** Divides a memory cap between the two tables. */
final class TableBudget {
  private static final int FIRST_CAPACITY = 1 << 14;

  /**
   * Each growth rebuilds the index, so it should be rare. Pages cost nothing until they are used.
   */
  private static final int QUADRUPLE_BELOW = 1 << 24;

  private final long capBytes;
  private final InternTable branches;
  private final InternTable leaves;
  private final WorkerPool pool;

  TableBudget(long capBytes, InternTable branches, InternTable leaves, WorkerPool pool) {
    this.pool = pool;
    this.capBytes = capBytes;
    this.branches = branches;
    this.leaves = leaves;
    branches.resize(
        clamp(Math.min(FIRST_CAPACITY, capBytes / 4 / branches.bytesPerRecord())), pool);
    leaves.resize(clamp(Math.min(FIRST_CAPACITY, capBytes / 4 / leaves.bytesPerRecord())), pool);
  }

  /** Returns the most that the tables may take. The rest is left for the {@link TreeConverter}. */
  long tableBytes() {
    return capBytes - capBytes / 16;
  }

  /** Tells whether the next table to fill may have to be collected. */
  boolean isTight() {
    return branches.bytes() + leaves.bytes() > tableBytes() / 2;
  }

  long spareBytes() {
    return capBytes - branches.bytes() - leaves.bytes();
  }

  /** Grows a table if the cap allows it a worthwhile gain, and tells whether it did. */
  boolean grow(InternTable table) {
    long spare = tableBytes() - branches.bytes() - leaves.bytes();
    long capacity = table.capacity();
    long wanted = capacity < QUADRUPLE_BELOW ? 3 * capacity : capacity;
    int grown = clamp(capacity + Math.min(wanted, spare * 3 / 4 / table.bytesPerRecord()));
    if (grown - capacity < capacity / 8) {
      return false;
    }
    table.resize(grown, pool);
    return true;
  }

  /** After a collection, shares the free room in the ratio in which the tables were filling. */
  void rebalance(int branchesAdded, int leavesAdded) {
    double branchDemand = (branchesAdded + 1.0) * branches.bytesPerRecord();
    double leafDemand = (leavesAdded + 1.0) * leaves.bytesPerRecord();
    double branchShare = Math.max(0.1, Math.min(0.95, branchDemand / (branchDemand + leafDemand)));
    long free = Math.max(0, tableBytes() - usedBytes(branches) - usedBytes(leaves));
    give(branches, free * branchShare);
    give(leaves, free * (1 - branchShare));
  }

  private void give(InternTable table, double freeBytes) {
    table.resize(clamp(table.used() + (long) (freeBytes / table.bytesPerRecord())), pool);
  }

  private static long usedBytes(InternTable table) {
    return (long) table.used() * table.bytesPerRecord();
  }

  private static int clamp(long capacity) {
    return (int) Math.max(InternTable.MIN_CAPACITY, Math.min(capacity, InternTable.MAX_CAPACITY));
  }
}
