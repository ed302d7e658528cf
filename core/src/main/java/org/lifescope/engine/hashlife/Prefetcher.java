package org.lifescope.engine.hashlife;

import java.lang.invoke.VarHandle;

/**
 * Brings into the cache what one thread is about to look up. Java has no prefetch instruction, but
 * the processor overlaps the misses of a short loop without branches, which makes each about ten
 * times cheaper. It affects only speed, so it may read what other threads are writing.
 */
final class Prefetcher {
  /** So few lookups overlap by themselves. */
  private static final int FEW = 4;

  /** Above this many, a loop for each stage pays for itself. */
  private static final int MANY = 24;

  private final int[] numbers;

  /** Keeps the compiler from dropping the loads. */
  @SuppressWarnings("unused")
  private long sink;

  Prefetcher(int mostAtOnce) {
    numbers = new int[mostAtOnce];
  }

  /** Loads the index slots of these hashes, and the records that they probably lead to. */
  void forHashes(Table table, long[] hashes, int count) {
    if (count > FEW) {
      forSlots(table, hashes, count);
      // Pairs with the compare-and-set that wrote each slot, so that its record's page is seen.
      VarHandle.acquireFence();
      long sum = 0;
      for (int i = 0; i < count; i++) {
        sum += table.touch(table.numberIfTagged(numbers[i], hashes[i]));
      }
      sink = sum;
    }
  }

  void forSlots(Table table, long[] hashes, int count) {
    findSlots(table, hashes, count);
    readSlots(table.index, count);
  }

  void forRecords(Table table, int[] records, int from, int count) {
    if (count > MANY) {
      long sum = 0;
      for (int i = from; i < from + count; i++) {
        sum += table.touch(records[i]);
      }
      sink = sum;
    }
  }

  private void findSlots(Table table, long[] hashes, int count) {
    for (int i = 0; i < count; i++) {
      numbers[i] = table.slotOf(hashes[i]);
    }
  }

  private void readSlots(int[] index, int count) {
    for (int i = 0; i < count; i++) {
      numbers[i] = index[numbers[i]];
    }
  }
}
