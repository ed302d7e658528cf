package org.lifescope.engine.store;

/** The record numbers that a collection keeps. Number 0 is always among them. */
final class Marks {
  private final long[] words;
  private final int[] marksBefore;
  private int count;

  Marks(int numbers) {
    words = new long[(numbers >> 6) + 1];
    marksBefore = new int[words.length];
    add(0);
  }

  /** Marks a number, and tells whether it is new. */
  boolean add(int number) {
    if (contains(number)) {
      return false;
    }
    words[number >> 6] |= 1L << number;
    count++;
    return true;
  }

  boolean contains(int number) {
    return (words[number >> 6] & 1L << number) != 0;
  }

  int count() {
    return count;
  }

  /** Returns the first mark at or after {@code from}, or -1. */
  int next(int from) {
    for (int word = from >> 6; word < words.length; word++) {
      long bits = word == from >> 6 ? words[word] & -1L << from : words[word];
      if (bits != 0) {
        return (word << 6) + Long.numberOfTrailingZeros(bits);
      }
    }
    return -1;
  }

  /** Ends the marking, so that {@link #rank} works. */
  void seal() {
    for (int word = 1; word < words.length; word++) {
      marksBefore[word] = marksBefore[word - 1] + Long.bitCount(words[word - 1]);
    }
  }

  /** Returns how many marks come before a number: its number after compaction. */
  int rank(int number) {
    return marksBefore[number >> 6] + Long.bitCount(words[number >> 6] & ((1L << number) - 1));
  }
}
