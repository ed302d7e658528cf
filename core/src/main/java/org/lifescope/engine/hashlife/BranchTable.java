package org.lifescope.engine.hashlife;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.lifescope.engine.step.Crew;

/**
 * Branches as three longs: the north pair of quadrants, the south pair, and a {@link Memo}. A
 * branch's id is its number. Id 0 is the empty node of every level.
 *
 * <p>Memos are read and written plainly, in loops with one fence for the whole loop. That relies on
 * longs not tearing, which holds on every 64-bit JVM.
 */
final class BranchTable extends Table {
  private static final int WIDTH = 3;
  private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

  BranchTable(Crew crew) {
    super(crew, WIDTH);
  }

  static long pair(int west, int east) {
    return (long) west << 32 | (east & 0xFFFFFFFFL);
  }

  static int west(long pair) {
    return (int) (pair >>> 32);
  }

  static int east(long pair) {
    return (int) pair;
  }

  /** Returns the pair that straddles two pairs lying side by side. */
  static long between(long westPair, long eastPair) {
    return westPair << 32 | eastPair >>> 32;
  }

  /** Returns where a branch starts in its page. */
  static int at(int id) {
    return (id & PAGE_MASK) * WIDTH;
  }

  long north(int id) {
    return pages[id >>> PAGE_BITS][at(id)];
  }

  long south(int id) {
    return pages[id >>> PAGE_BITS][at(id) + 1];
  }

  long memo(int id) {
    return pages[id >>> PAGE_BITS][at(id) + 2];
  }

  /** Looks afresh for a result that another thread is working on. */
  boolean hasResult(int id, int stamp) {
    return Memo.stampOf((long) WORDS.getAcquire(pages[id >>> PAGE_BITS], at(id) + 2)) == stamp;
  }

  void setMemo(int id, long memo) {
    pages[id >>> PAGE_BITS][at(id) + 2] = memo;
  }

  boolean swapMemo(int id, long expected, long memo) {
    return WORDS.compareAndSet(pages[id >>> PAGE_BITS], at(id) + 2, expected, memo);
  }

  /** Overwrites a branch that no other thread can see. */
  void set(int id, long north, long south, long memo) {
    long[] page = pages[id >>> PAGE_BITS];
    int at = at(id);
    page[at] = north;
    page[at + 1] = south;
    page[at + 2] = memo;
  }

  /** Returns the id of a branch that is not empty; negated if it is new, with this memo. */
  int intern(long north, long south, long hash, long memo, Cursor cursor) {
    int[] slots = index;
    int tag = tagOf(hash);
    int slot = slotOf(hash);
    while (true) {
      int entry = slots[slot];
      if (entry == 0) {
        int id = cursor.peek(this);
        set(id, north, south, memo);
        if (SLOTS.compareAndSet(slots, slot, 0, tag | id)) {
          return -cursor.next++;
        }
        set(id, 0, 0, 0);
      } else if ((entry & ~numberMask) == tag && holds(entry ^ tag, north, south)) {
        return entry ^ tag;
      } else {
        slot = nextSlot(slot);
      }
    }
  }

  private boolean holds(int id, long north, long south) {
    VarHandle.acquireFence();
    long[] page = pages[id >>> PAGE_BITS];
    return ((page[at(id)] ^ north) | (page[at(id) + 1] ^ south)) == 0;
  }

  @Override
  long hashAt(long[] page, int at) {
    return hash(page[at], page[at + 1]);
  }
}
