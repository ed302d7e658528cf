package org.lifescope.engine.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.lifescope.engine.step.WorkerPool;

/**
 * Records of a few longs, one for each value, that many threads find and add without locks.
 *
 * <p>Records are numbered densely and lie in pages, so growing copies none. Number 0 is the record
 * of zeros, and so is any number that is unused. The <i>index</i> is a hash table with linear
 * probing and two slots for each record. A slot holds 0, or a number with a <i>tag</i> from the
 * hash in its spare high bits, so that a probe for another value rarely has to read the record.
 *
 * <p>A thread writes a record under a number from its own {@link Cursor}, and then publishes it by
 * compare-and-set on a free slot. {@link Memo} lists the fences. A table is resized and compacted
 * only while every worker is paused.
 */
public abstract sealed class InternTable permits LeafTable, BranchTable {
  static final int MIN_CAPACITY = 256;
  static final int MAX_CAPACITY = 1 << 29;
  static final int PAGE_BITS = 16;
  static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  static final VarHandle SLOTS = MethodHandles.arrayElementVarHandle(int[].class);

  private static final int SLOTS_PER_RECORD = 2;
  private static final int INDEXED_AT_ONCE = 1 << 8;
  private static final int LONGEST_RANGE = 1 << 13;

  /** A range of numbers that one thread gives to its new records. */
  static final class Cursor {
    int next;
    int end;

    /** Makes sure of numbers for that many records, or throws {@link TableFullException}. */
    void reserve(InternTable table, int count) {
      if (end - next < count) {
        table.refill(this, count);
      }
    }
  }

  long[][] pages;
  int[] index = new int[0];
  int numberMask;

  private final int width;
  private int bytesPerRecord;
  private int capacity;
  private int used = 1;
  private int usedAfterCompaction;
  private boolean full;

  /** Keeps the compiler from dropping the loads that only fill the cache. */
  @SuppressWarnings("unused")
  private int sink;

  InternTable(int width) {
    this.width = width;
    bytesPerRecord = width * Long.BYTES + SLOTS_PER_RECORD * Integer.BYTES;
    pages = new long[][] {new long[width]};
  }

  /** Returns the hash of the record at an offset in a page, which is 0 for a record of zeros. */
  abstract long hashAt(long[] page, int at);

  public final int capacity() {
    return capacity;
  }

  /** Returns the end of the numbers that have been handed out. */
  public final int used() {
    return used;
  }

  final int addedSinceCompaction() {
    return used - usedAfterCompaction;
  }

  /** Tells whether a thread has been refused room since the last resize. */
  final boolean isFull() {
    return full;
  }

  final int bytesPerRecord() {
    return bytesPerRecord;
  }

  /** Counts a side table's entries as part of the records. */
  final void addBytesPerRecord(int bytes) {
    bytesPerRecord += bytes;
  }

  final long bytes() {
    return (long) capacity * bytesPerRecord;
  }

  /**
   * Returns the first slot to probe. It is never the last, so the next can be read with no test.
   */
  static int slotOf(long hash, int[] index) {
    return (int) (((hash >>> 32) * (index.length - 1)) >>> 32);
  }

  final int tagOf(long hash) {
    return (int) hash & ~numberMask;
  }

  final int nextSlot(int slot) {
    int next = slot + 1;
    return next & ((next - index.length) >> 31);
  }

  /**
   * Brings slots of the index into the cache, and returns a sum that the caller must store. Java
   * has no prefetch instruction, but the processor overlaps the misses of a short loop without
   * branches.
   */
  final int touchSlots(int[] candidates, int count) {
    int[] slots = index;
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[candidates[i]];
    }
    return sum;
  }

  /** Does the same for the slots of hashes, and writes which slots those are. */
  final int touchSlots(long[] hashes, int count, int[] candidates) {
    for (int i = 0; i < count; i++) {
      candidates[i] = slotOf(hashes[i], index);
    }
    return touchSlots(candidates, count);
  }

  /** Replaces each slot by the number that it holds if the tag matches, and otherwise by 0. */
  final void keepMatches(long[] hashes, int count, int[] candidates) {
    for (int i = 0; i < count; i++) {
      int untagged = index[candidates[i]] ^ tagOf(hashes[i]);
      candidates[i] = untagged & (((untagged >>> 1) - (numberMask >>> 1) - 1) >> 31);
    }
    VarHandle.acquireFence();
  }

  /** Brings records into the cache, by both ends, since each may lie in two cache lines. */
  final int touchRecords(int[] numbers, int count) {
    long[][] all = pages;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      long[] page = all[numbers[i] >>> PAGE_BITS];
      int at = (numbers[i] & PAGE_MASK) * width;
      sum += page[at] + page[at + width - 1];
    }
    return (int) sum;
  }

  private void refill(Cursor cursor, int count) {
    int page = reserveRange(cursor, count);
    // Fresh memory is slow to come by, so the next page is made early and outside the lock.
    if (page > 0 && page + 1 < pages.length && pages[page + 1] == null) {
      offerPage(page + 1, new long[lengthOfPage(page + 1)]);
    }
  }

  /** Returns the page that the new range has entered, or 0 if it has entered none. */
  private synchronized int reserveRange(Cursor cursor, int count) {
    if (capacity - used < count) {
      full = true;
      throw new TableFullException();
    }
    int start = used;
    used += Math.min(Math.max(count, Math.min(capacity >> 6, LONGEST_RANGE)), capacity - used);
    int page = (used - 1) >>> PAGE_BITS;
    if (pages[page] == null) {
      pages[page] = new long[lengthOfPage(page)];
    }
    // What is left of the last range stays in use if this one adjoins it, and is wasted if not.
    cursor.next = cursor.end == start ? cursor.next : start;
    cursor.end = used;
    return page == (start - 1) >>> PAGE_BITS ? 0 : page;
  }

  private synchronized void offerPage(int page, long[] records) {
    if (pages[page] == null) {
      pages[page] = records;
    }
  }

  private int lengthOfPage(int page) {
    return width * Math.min(capacity - (page << PAGE_BITS), 1 << PAGE_BITS);
  }

  /** Sets the capacity, which must hold the records in use, and rebuilds the index. */
  final void resize(int newCapacity, WorkerPool pool) {
    capacity = newCapacity;
    full = false;
    numberMask = -1 >>> Integer.numberOfLeadingZeros(capacity);
    pages = Arrays.copyOf(pages, ((capacity - 1) >>> PAGE_BITS) + 1);
    for (int page = 0; page < pages.length; page++) {
      if (pages[page] != null && pages[page].length != lengthOfPage(page)) {
        pages[page] = Arrays.copyOf(pages[page], lengthOfPage(page));
      }
    }
    int slots = SLOTS_PER_RECORD * capacity;
    if (Math.abs(index.length - slots) < slots / 6) {
      Arrays.fill(index, 0);
    } else {
      index = new int[0]; // The old index may be needed as room for the new.
      index = new int[slots];
    }
    pool.forEach(used, 1 << PAGE_BITS, (worker, from, to) -> indexPage(from, to));
  }

  private void indexPage(int from, int to) {
    long[] page = pages[from >>> PAGE_BITS];
    long[] hashes = new long[INDEXED_AT_ONCE];
    int[] candidates = new int[INDEXED_AT_ONCE];
    int sum = 0;
    for (int first = from; first < to; first += INDEXED_AT_ONCE) {
      int count = Math.min(INDEXED_AT_ONCE, to - first);
      hashAll(page, (first - from) * width, count, hashes);
      sum += touchSlots(hashes, count, candidates);
      enterAll(first, count, hashes);
    }
    sink = sum;
  }

  /** Hashes records that lie one after another. */
  final void hashAll(long[] records, int from, int count, long[] hashes) {
    for (int i = 0; i < count; i++) {
      hashes[i] = hashAt(records, from + i * width);
    }
  }

  private void enterAll(int first, int count, long[] hashes) {
    int[] slots = index;
    for (int i = 0; i < count; i++) {
      int entry = tagOf(hashes[i]) | (first + i);
      int slot = slotOf(hashes[i], slots);
      while (hashes[i] != 0 && (slots[slot] != 0 || !SLOTS.compareAndSet(slots, slot, 0, entry))) {
        slot = nextSlot(slot);
      }
    }
  }

  /** Slides the marked records down to their ranks. A {@link #resize} must follow. */
  final void compact(Marks marks) {
    int kept = 1;
    for (int number = marks.next(1); number > 0; number = marks.next(number + 1), kept++) {
      long[] from = pages[number >>> PAGE_BITS];
      long[] to = pages[kept >>> PAGE_BITS];
      for (int i = 0; i < width; i++) {
        to[(kept & PAGE_MASK) * width + i] = from[(number & PAGE_MASK) * width + i];
      }
    }
    for (int number = kept; number < used; number = (number | PAGE_MASK) + 1) {
      long[] page = pages[number >>> PAGE_BITS];
      Arrays.fill(page, (number & PAGE_MASK) * width, page.length, 0);
    }
    used = kept;
    usedAfterCompaction = kept;
  }

  /** Mixes two words. It gives 0 for two zeros, and by rare chance for others. */
  static long hash(long first, long second) {
    long mixed = first * 0x9E3779B97F4A7C15L + second * 0xC2B2AE3D27D4EB4FL;
    return (mixed ^ mixed >>> 32) * 0xBF58476D1CE4E5B9L;
  }
}
