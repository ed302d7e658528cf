package org.lifescope.engine.hashlife;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.lifescope.engine.step.Crew;

/**
 * Records of a few longs, one for each value, that many threads find and add without locks.
 *
 * <p>Records are numbered densely and lie in pages, so growing copies none. Number 0 is the record
 * of zeros. The index is open-addressed; a slot holds a number, and in its spare high bits a tag
 * from the hash, so that a miss rarely reads a record. A full table halts the crew: it is resized
 * and compacted only while one thread has it alone.
 */
abstract sealed class Table permits LeafTable, BranchTable {
  static final int MIN_CAPACITY = 256;
  static final int MAX_CAPACITY = 1 << 29;
  static final int PAGE_BITS = 16;
  static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  static final VarHandle SLOTS = MethodHandles.arrayElementVarHandle(int[].class);

  private static final int SLOTS_PER_RECORD = 2;
  private static final int INDEXED_AT_ONCE = 1 << 10;

  /** A run of numbers that one thread gives to its new records. */
  static final class Cursor {
    int next;
    int end;

    /** Returns the number for the next new record, or halts the crew if the table is full. */
    int peek(Table table) {
      if (next == end) {
        table.refill(this);
      }
      return next;
    }
  }

  long[][] pages;
  int[] index = new int[0];
  int numberMask;

  private final Crew crew;
  private final int width;
  private int capacity;
  private int used = 1;
  private int epochStart;

  Table(Crew crew, int width) {
    this.crew = crew;
    this.width = width;
    pages = new long[][] {new long[width]};
  }

  /** Returns the hash of the record at a place in a page, which is 0 for a record of zeros. */
  abstract long hashAt(long[] page, int at);

  final int capacity() {
    return capacity;
  }

  final int used() {
    return used;
  }

  final int addedSinceCompaction() {
    return used - epochStart;
  }

  final boolean isFull() {
    return used == capacity;
  }

  final int bytesPerRecord() {
    return width * Long.BYTES + SLOTS_PER_RECORD * Integer.BYTES;
  }

  final long bytes() {
    return (long) capacity * bytesPerRecord();
  }

  final int slotOf(long hash) {
    return (int) (((hash >>> 32) * index.length) >>> 32);
  }

  final int tagOf(long hash) {
    return (int) hash & ~numberMask;
  }

  private void refill(Cursor cursor) {
    reserveRun(cursor);
    // Fresh memory is slow to come by, so the next page is made early and outside the lock.
    int nextPage = (cursor.next >>> PAGE_BITS) + 1;
    if ((cursor.next & PAGE_MASK) == 0 && nextPage < pages.length && pages[nextPage] == null) {
      offerPage(nextPage, new long[lengthOfPage(nextPage)]);
    }
  }

  private synchronized void reserveRun(Cursor cursor) {
    if (isFull()) {
      throw crew.halt();
    }
    int page = used >>> PAGE_BITS;
    if (pages[page] == null) {
      pages[page] = new long[lengthOfPage(page)];
    }
    int run = Math.min(Math.max(capacity >> 8, 4), 512);
    cursor.next = used;
    used = Math.min(Math.min(used + run, capacity), (page + 1) << PAGE_BITS);
    cursor.end = used;
  }

  private synchronized void offerPage(int page, long[] records) {
    if (pages[page] == null) {
      pages[page] = records;
    }
  }

  private int lengthOfPage(int page) {
    return width * Math.min(capacity - (page << PAGE_BITS), 1 << PAGE_BITS);
  }

  /** Returns an index entry's number if it has this hash's tag, or else 0, without a branch. */
  final int numberIfTagged(int entry, long hash) {
    int untagged = entry ^ tagOf(hash);
    return untagged & (((untagged >>> 1) - (numberMask >>> 1) - 1) >> 31);
  }

  /** Loads both ends of a record, which may lie in two cache lines. */
  final long touch(int number) {
    long[] page = pages[number >>> PAGE_BITS];
    int at = (number & PAGE_MASK) * width;
    return page[at] + page[at + width - 1];
  }

  final int nextSlot(int slot) {
    int next = slot + 1;
    return next & ((next - index.length) >> 31);
  }

  /** Sets the capacity, which must hold the records in use, and rebuilds the index. */
  final void resize(int newCapacity) {
    capacity = newCapacity;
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
    crew.forEach(used, 1 << PAGE_BITS, (worker, from, to) -> indexPage(from, to));
  }

  private void indexPage(int from, int to) {
    long[] page = pages[from >>> PAGE_BITS];
    long[] hashes = new long[INDEXED_AT_ONCE];
    Prefetcher prefetcher = new Prefetcher(INDEXED_AT_ONCE);
    for (int first = from; first < to; first += INDEXED_AT_ONCE) {
      int count = Math.min(INDEXED_AT_ONCE, to - first);
      hashAll(page, (first - from) * width, count, hashes);
      prefetcher.forSlots(this, hashes, count);
      enterAll(first, count, hashes);
    }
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
      int slot = slotOf(hashes[i]);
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
    epochStart = kept;
  }

  /** Mixes two words. It gives 0 for two zeros, and by rare chance for others. */
  static long hash(long first, long second) {
    long mixed = first * 0x9E3779B97F4A7C15L + second * 0xC2B2AE3D27D4EB4FL;
    return (mixed ^ mixed >>> 32) * 0xBF58476D1CE4E5B9L;
  }
}
