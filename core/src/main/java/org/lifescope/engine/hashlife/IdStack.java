package org.lifescope.engine.hashlife;

import java.util.Arrays;

/** A growing stack of node ids. {@link #ids} changes when it grows. */
final class IdStack {
  int[] ids = new int[1 << 10];
  int size;

  /** Makes room for {@code count} more ids, and returns where they start. */
  int reserve(int count) {
    int start = size;
    if (start + count > ids.length) {
      ids = Arrays.copyOf(ids, 2 * (start + count));
    }
    size = start + count;
    return start;
  }

  void push(int id) {
    int at = reserve(1);
    ids[at] = id;
  }

  int pop() {
    return ids[--size];
  }
}
