package org.lifescope.engine.hashlife;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.lifescope.engine.step.Crew;

/**
 * Branches as three longs: the north pair of quadrants, the south pair, and a {@link Memo}. A
 * branch's id is its number. Id 0 is the empty node of every level.
 */
final class BranchTable extends Table {
  private static final int WIDTH = 3;
  private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

  BranchTable(Crew crew) {
    super(crew, WIDTH);
  }

  static long pair(int west, int east) {
    return (long) west << 32 | Integer.toUnsignedLong(east);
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

  long north(int id) {
    return pages[id >>> PAGE_BITS][at(id)];
  }

  long south(int id) {
    return pages[id >>> PAGE_BITS][at(id) + 1];
  }

  /** Reads both ends of a record, which may lie in two cache lines. */
  long ends(int id) {
    long[] page = pages[id >>> PAGE_BITS];
    return page[at(id)] + page[at(id) + 2];
  }

  long memo(int id) {
    return (long) WORDS.getAcquire(pages[id >>> PAGE_BITS], at(id) + 2);
  }

  void setMemo(int id, long memo) {
    WORDS.setRelease(pages[id >>> PAGE_BITS], at(id) + 2, memo);
  }

  boolean swapMemo(int id, long expected, long memo) {
    return WORDS.compareAndSet(pages[id >>> PAGE_BITS], at(id) + 2, expected, memo);
  }

  /** Overwrites a branch. Only for a thread that has the table alone. */
  void set(int id, long north, long south, long memo) {
    long[] page = pages[id >>> PAGE_BITS];
    page[at(id)] = north;
    page[at(id) + 1] = south;
    page[at(id) + 2] = memo;
  }

  int intern(long north, long south, Cursor cursor) {
    return intern(north, south, hash(north, south), cursor);
  }

  int intern(long north, long south, long hash, Cursor cursor) {
    if (hash == 0) {
      return 0;
    }
    int[] slots = index;
    int mask = numberMask;
    int tag = tagOf(hash);
    for (int slot = slotOf(hash); ; slot = slot + 1 == slots.length ? 0 : slot + 1) {
      int entry = (int) SLOTS.getAcquire(slots, slot);
      if (entry == 0) {
        if (cursor.next == cursor.end) {
          refill(cursor);
        }
        int id = cursor.next;
        set(id, north, south, 0);
        entry = (int) SLOTS.compareAndExchange(slots, slot, 0, tag | id);
        if (entry == 0) {
          return cursor.next++;
        }
        set(id, 0, 0, 0);
      }
      int id = entry & mask;
      if ((entry ^ id) == tag && ((north(id) ^ north) | (south(id) ^ south)) == 0) {
        return id;
      }
    }
  }

  @Override
  long hashAt(long[] page, int at) {
    return hash(page[at], page[at + 1]);
  }

  private static int at(int id) {
    return (id & PAGE_MASK) * WIDTH;
  }
}
