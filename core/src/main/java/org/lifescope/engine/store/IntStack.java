package org.lifescope.engine.store;

import java.util.Arrays;

/** A growing stack of ints. Hot loops read {@link #items}, which is replaced when it grows. */
public final class IntStack {
  public int[] items = new int[1 << 8];
  public int size;

  public void push(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  public int pop() {
    return items[--size];
  }

  public int top() {
    return items[size - 1];
  }

  /** Pops the top {@code count} items into an array, from an index on. */
  public void popInto(int[] target, int from, int count) {
    size -= count;
    for (int i = 0; i < count; i++) {
      target[from + i] = items[size + i];
    }
  }
}
