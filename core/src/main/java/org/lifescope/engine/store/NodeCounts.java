package org.lifescope.engine.store;

/** A count for each of some nodes that are not empty, in arrays since there may be millions. */
final class NodeCounts {
  static final long UNKNOWN = -1;

  private int[] ids = new int[1 << 8];
  private long[] counts = new long[ids.length];
  private int size;

  long get(int id) {
    int slot = slotOf(id);
    return ids[slot] == id ? counts[slot] : UNKNOWN;
  }

  /** Takes a node whose count is unknown. */
  void put(int id, long count) {
    if (2 * ++size > ids.length) {
      grow();
    }
    enter(id, count);
  }

  private void grow() {
    int[] oldIds = ids;
    long[] oldCounts = counts;
    ids = new int[2 * oldIds.length];
    counts = new long[ids.length];
    for (int i = 0; i < oldIds.length; i++) {
      if (oldIds[i] != 0) {
        enter(oldIds[i], oldCounts[i]);
      }
    }
  }

  private void enter(int id, long count) {
    int slot = slotOf(id);
    ids[slot] = id;
    counts[slot] = count;
  }

  private int slotOf(int id) {
    int slot = InternTable.slotOf(InternTable.hash(id, 0), ids);
    while (ids[slot] != 0 && ids[slot] != id) {
      slot = (slot + 1) & (ids.length - 1);
    }
    return slot;
  }
}
