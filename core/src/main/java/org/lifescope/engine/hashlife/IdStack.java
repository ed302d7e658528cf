package org.lifescope.engine.hashlife;

import java.util.Arrays;

/** A growing stack of ints. {@link #ids} changes when it grows. */
final class IdStack {
  int[] ids = new int[1 << 10];
  int size;

  void makeRoom(int count) {
    if (size + count > ids.length) {
      ids = Arrays.copyOf(ids, 2 * (size + count));
    }
  }

  /** Pushes {@code count} ints that the caller will set, and returns where they start. */
  int reserve(int count) {
    makeRoom(count);
    size += count;
    return size - count;
  }

  int pushZeros(int count) {
    int start = reserve(count);
    Arrays.fill(ids, start, size, 0);
    return start;
  }

  void push(int id) {
    makeRoom(1);
    pushInRoom(id);
  }

  void pushInRoom(int id) {
    ids[size++] = id;
  }

  int pop() {
    return ids[--size];
  }
}
