package org.lifescope.pattern.tree;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A leaf that has a cell in a state above 1, and so two planes or more. Its last is not empty. */
final class StateLeaf extends Leaf {
  private final long[] words;

  private StateLeaf(long[] live, long[] words) {
    super(
        live[0],
        live[1],
        live[2],
        live[3],
        countBits(live),
        hashOf(words),
        highestStateOf(live, words));
    this.words = words;
  }

  /** Keeps the array, which must not change afterwards. */
  static Leaf ofPlanes(long[] words) {
    long[] live = new long[WORDS];
    for (int i = 0; i < words.length; i++) {
      live[i % WORDS] |= words[i];
    }
    return (Leaf) intern(new StateLeaf(live, words));
  }

  private static int countBits(long[] words) {
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    return count;
  }

  private static long hashOf(long[] words) {
    long hash = LEVEL;
    for (long word : words) {
      hash = mix(hash, word);
    }
    return hash;
  }

  /** From the highest plane down, narrows the cells to those that have its bit, if any do. */
  private static int highestStateOf(long[] live, long[] words) {
    int highest = 0;
    for (int index = 0; index < WORDS; index++) {
      long candidates = live[index];
      int state = 0;
      for (int plane = words.length / WORDS - 1; plane >= 0; plane--) {
        long withBit = candidates & words[plane * WORDS + index];
        if (withBit != 0) {
          candidates = withBit;
          state |= 1 << plane;
        }
      }
      highest = Math.max(highest, state);
    }
    return highest;
  }

  /** Returns what its planes add to {@link Node#FOOTPRINT_BYTES}. */
  int extraBytes() {
    return Long.BYTES * (words.length + 3);
  }

  @Override
  public long word(int plane, int index) {
    int at = plane * WORDS + index;
    return at < words.length ? words[at] : 0;
  }

  @Override
  @SuppressWarnings("EqualsHashCode") // Node holds the hash.
  public boolean equals(@Nullable Object other) {
    return other instanceof StateLeaf leaf && Arrays.equals(words, leaf.words);
  }
}
