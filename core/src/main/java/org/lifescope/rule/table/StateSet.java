package org.lifescope.rule.table;

import java.util.Arrays;
import java.util.BitSet;

/**
 * What an entry of a transition stands for: one state, or the values of a variable in their
 * declared order. Each declaration is a set of its own, and is equal only to itself.
 */
final class StateSet {
  /** A variable's name, or empty for a plain state. */
  final String name;

  final int[] values;
  private final BitSet members = new BitSet();

  /** Drops the values that are repeated. */
  StateSet(String name, int... values) {
    this.name = name;
    this.values = Arrays.stream(values).distinct().toArray();
    for (int value : values) {
      members.set(value);
    }
  }

  boolean contains(int state) {
    return members.get(state);
  }
}
