package org.lifescope.engine.store;

import java.util.BitSet;

/** The record numbers that a collection keeps. Number 0 is always among them. */
final class Marks {
  private final BitSet marked;
  private int count;

  // Made by seal: the marks 64 to a word, and how many come before each word.
  private long[] words = {};
  private int[] marksBefore = {};

  Marks(int numbers) {
    marked = new BitSet(numbers);
    add(0);
  }

  /** Marks a number, and tells whether it is new. */
  boolean add(int number) {
    if (contains(number)) {
      return false;
    }
    marked.set(number);
    count++;
    return true;
  }

  boolean contains(int number) {
    return marked.get(number);
  }

  int count() {
    return count;
  }

  /** Returns the first mark at or after {@code from}, or -1. */
  int next(int from) {
    return marked.nextSetBit(from);
  }

  /** Ends the marking, so that {@link #rank} works. */
  void seal() {
    words = marked.toLongArray();
    marksBefore = new int[words.length];
    for (int word = 1; word < words.length; word++) {
      marksBefore[word] = marksBefore[word - 1] + Long.bitCount(words[word - 1]);
    }
  }

  /** Returns how many marks come before a marked number, which is its number after compaction. */
  int rank(int number) {
    return marksBefore[number >> 6] + Long.bitCount(words[number >> 6] & ((1L << number) - 1));
  }
}
