package org.lifescope.engine.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Branches as records of three longs: the north pair of quadrants, the south pair, and a {@link
 * Memo}. A <i>pair</i> is two ids, with the western one in the high half. A branch's id is its
 * record's number, and id 0 is the empty node of every level.
 *
 * <p>A record whose south is {@link #OVERLAY} is not four quadrants but two layers of one square:
 * its cells are the union of the two nodes in its north, which have no cell in common.
 */
public final class BranchTable extends InternTable {
  /** The south of an overlay. It is no pair of ids. */
  public static final long OVERLAY = Long.MIN_VALUE;

  private static final int WIDTH = 3;
  private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

  BranchTable() {
    super(WIDTH);
  }

  public static long pair(int west, int east) {
    return (long) west << 32 | (east & 0xFFFFFFFFL);
  }

  public static int west(long pair) {
    return (int) (pair >>> 32);
  }

  public static int east(long pair) {
    return (int) pair;
  }

  /** Returns the pair that straddles two pairs lying side by side. */
  public static long between(long westPair, long eastPair) {
    return westPair << 32 | eastPair >>> 32;
  }

  /** Returns where a branch starts in its page. */
  static int at(int id) {
    return (id & PAGE_MASK) * WIDTH;
  }

  public long north(int id) {
    return pages[id >>> PAGE_BITS][at(id)];
  }

  public long south(int id) {
    return pages[id >>> PAGE_BITS][at(id) + 1];
  }

  /** Returns quadrant 0 to 3, in reading order. */
  public int quadrant(int id, int index) {
    long pair = pages[id >>> PAGE_BITS][at(id) + (index >> 1)];
    return (index & 1) == 0 ? west(pair) : east(pair);
  }

  /** Takes the id of any node, a leaf's too. */
  public boolean isOverlay(int id) {
    return id > 0 && south(id) == OVERLAY;
  }

  public long memo(int id) {
    return pages[id >>> PAGE_BITS][at(id) + 2];
  }

  public void setMemo(int id, long memo) {
    pages[id >>> PAGE_BITS][at(id) + 2] = memo;
  }

  /** Notes that a branch's result has been used, if it has this stamp and the id is an old one. */
  public void markReused(int id, int stamp, int oldIdLimit) {
    long memo = memo(id);
    if (memo >> 32 == stamp && id < oldIdLimit) {
      setMemo(id, memo | Memo.REUSED);
    }
  }

  public boolean swapMemo(int id, long expected, long memo) {
    return WORDS.compareAndSet(pages[id >>> PAGE_BITS], at(id) + 2, expected, memo);
  }

  /** Brings a branch's slot into the cache, and returns a number that the caller must store. */
  public int touch(long north, long south) {
    return index[slotOf(hash(north, south), index)];
  }

  /** Overwrites a branch that no other thread can see. */
  void set(int id, long north, long south, long memo) {
    long[] page = pages[id >>> PAGE_BITS];
    int at = at(id);
    page[at] = north;
    page[at + 1] = south;
    page[at + 2] = memo;
  }

  /** Finds a branch that is not empty and returns its id, or adds it and returns minus its id. */
  int intern(long north, long south, long hash, long memo, Cursor cursor) {
    int[] slots = index;
    int tag = tagOf(hash);
    int slot = slotOf(hash, slots);
    while (true) {
      int entry = slots[slot];
      VarHandle.acquireFence();
      if (entry == 0) {
        cursor.reserve(this, 1);
        int id = cursor.next;
        set(id, north, south, memo);
        if (SLOTS.compareAndSet(slots, slot, 0, tag | id)) {
          return -cursor.next++;
        }
        set(id, 0, 0, 0); // Another thread took the slot, perhaps for this very branch.
      } else if ((entry & ~numberMask) == tag && holds(entry ^ tag, north, south)) {
        return entry ^ tag;
      } else {
        slot = nextSlot(slot);
      }
    }
  }

  private boolean holds(int id, long north, long south) {
    long[] page = pages[id >>> PAGE_BITS];
    return ((page[at(id)] ^ north) | (page[at(id) + 1] ^ south)) == 0;
  }

  @Override
  long hashAt(long[] page, int at) {
    return hash(page[at], page[at + 1]);
  }
}
