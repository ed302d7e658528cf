package org.lifescope.pattern.tree;

import org.jspecify.annotations.Nullable;

/**
 * 16x16 cells in four words of four rows each. The cell (x, y) is bit {@code 16 * (y % 4) + x} of
 * word {@code y / 4}.
 */
public final class Leaf extends Node {
  public static final int LEVEL = 4;
  public static final int SIDE = 1 << LEVEL;
  public static final int WORDS = 4;

  private final long word0;
  private final long word1;
  private final long word2;
  private final long word3;

  private Leaf(long word0, long word1, long word2, long word3, int population) {
    super(
        LEVEL,
        mix(mix(mix(mix(LEVEL, word0), word1), word2), word3),
        population,
        population / (float) (SIDE * SIDE));
    this.word0 = word0;
    this.word1 = word1;
    this.word2 = word2;
    this.word3 = word3;
  }

  public static Leaf of(long word0, long word1, long word2, long word3) {
    int population =
        Long.bitCount(word0) + Long.bitCount(word1) + Long.bitCount(word2) + Long.bitCount(word3);
    return (Leaf) intern(new Leaf(word0, word1, word2, word3, population));
  }

  /** Builds a leaf from the low 16 bits of each of 16 rows. */
  public static Leaf ofRows(int[] rows) {
    long[] words = new long[WORDS];
    for (int y = 0; y < SIDE; y++) {
      words[y >> 2] |= (rows[y] & 0xFFFFL) << (SIDE * (y & 3));
    }
    return of(words[0], words[1], words[2], words[3]);
  }

  public long word(int index) {
    return index < 2 ? (index == 0 ? word0 : word1) : (index == 2 ? word2 : word3);
  }

  /** Returns a row, with column x in bit x. */
  public int row(int y) {
    return (int) (word(y >> 2) >>> (SIDE * (y & 3))) & 0xFFFF;
  }

  @Override
  @SuppressWarnings("EqualsHashCode") // Node holds the hash.
  public boolean equals(@Nullable Object other) {
    return other instanceof Leaf leaf
        && word0 == leaf.word0
        && word1 == leaf.word1
        && word2 == leaf.word2
        && word3 == leaf.word3;
  }
}
