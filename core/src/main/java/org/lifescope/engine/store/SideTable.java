package org.lifescope.engine.store;

import static org.lifescope.engine.store.InternTable.PAGE_BITS;
import static org.lifescope.engine.store.InternTable.PAGE_MASK;

import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * An int for each branch, which stays with it through collections. It is 0 until it is set. A
 * negative value is minus the id of another branch, and goes back to 0 if that is collected.
 *
 * <p>Threads may race to set a value, so all must work out the same one.
 */
public final class SideTable {
  private final int[][] pages = new int[InternTable.MAX_CAPACITY >>> PAGE_BITS][];

  SideTable() {}

  public int get(int id) {
    int[] page = pages[id >>> PAGE_BITS];
    int value = page == null ? 0 : page[id & PAGE_MASK];
    VarHandle.acquireFence();
    return value;
  }

  public void set(int id, int value) {
    int[] page = pages[id >>> PAGE_BITS];
    VarHandle.releaseFence();
    (page == null ? makePage(id >>> PAGE_BITS) : page)[id & PAGE_MASK] = value;
  }

  /** Forgets every value. No other thread may be at work. */
  public void clear() {
    Arrays.fill(pages, null);
  }

  private synchronized int[] makePage(int page) {
    if (pages[page] == null) {
      pages[page] = new int[1 << PAGE_BITS];
    }
    return pages[page];
  }

  /** Moves the values of the marked branches to their ranks, and forgets the rest. */
  void compact(Marks marks) {
    int kept = 1;
    for (int id = marks.next(1); id > 0; id = marks.next(id + 1), kept++) {
      int value = get(id);
      if (value < 0) {
        value = marks.contains(-value) ? -marks.rank(-value) : 0;
      }
      set(kept, value);
    }
    for (int id = kept; id < InternTable.MAX_CAPACITY; id = (id | PAGE_MASK) + 1) {
      int[] page = pages[id >>> PAGE_BITS];
      if (page != null) {
        Arrays.fill(page, id & PAGE_MASK, page.length, 0);
      }
    }
  }
}
