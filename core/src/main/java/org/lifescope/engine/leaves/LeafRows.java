package org.lifescope.engine.leaves;

import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.LeafTable;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.pattern.tree.Leaf;

/**
 * Turns 32x32 squares of one bit a cell into the rows that a kernel takes, and back, many at once.
 *
 * <p>A leaf packs four short rows into each word, and a {@link Kernel} wants one long row in each.
 * So two squares are laid side by side to fill the 64 columns of one of the kernel's channels. They
 * spoil each other's rims, but not the 16x16 centres that are packed into leaves afterwards.
 */
final class LeafRows {
  static final int LEVEL = Leaf.LEVEL + 1;
  static final int SIDE = 1 << LEVEL;

  private static final int WORDS = 4 * Leaf.WORDS;
  private static final long EVEN_ROWS = 0x0000FFFF0000FFFFL;
  private static final long LOW_HALF = 0xFFFFFFFFL;
  private static final long WEST_HALVES = 0x00FF00FF00FF00FFL;

  private final BranchTable branches;
  private final LeafTable leaves;
  private final long[] words;

  LeafRows(NodeFactory factory, int mostAtOnce) {
    branches = factory.branches;
    leaves = factory.leaves;
    words = new long[2 * WORDS * channelsFor(mostAtOnce)];
  }

  static int channelsFor(int squares) {
    return (squares + 1) / 2;
  }

  /** Lays out a square as the words of its west leaves, top down, then of its east leaves. */
  void put(int square, int nw, int ne, int sw, int se) {
    int to = square * WORDS;
    copy(nw, to);
    copy(sw, to + Leaf.WORDS);
    copy(ne, to + 2 * Leaf.WORDS);
    copy(se, to + 3 * Leaf.WORDS);
  }

  private void copy(int id, int to) {
    if (id <= 0) {
      leaves.copy(id, words, to);
      return;
    }
    for (int word = 0; word < Leaf.WORDS; word++) {
      words[to + word] = leaves.mergedWord(id, word, branches);
    }
  }

  /** Transposes four words of four short rows each into four rows that cross all four leaves. */
  void toRows(int channels, long[] rows) {
    for (int i = 0; i < channels * 8; i++) {
      int channel = i >> 3;
      int from = 2 * channel * WORDS + (i & 7);
      int to = 4 * (i & 7) * channels + channel;
      long a = words[from];
      long b = words[from + WORDS / 2];
      long c = words[from + WORDS];
      long d = words[from + 3 * WORDS / 2];
      long firstEven = (a & EVEN_ROWS) | (b & EVEN_ROWS) << 16;
      long firstOdd = (a >>> 16 & EVEN_ROWS) | (b & ~EVEN_ROWS);
      long secondEven = (c & EVEN_ROWS) | (d & EVEN_ROWS) << 16;
      long secondOdd = (c >>> 16 & EVEN_ROWS) | (d & ~EVEN_ROWS);
      rows[to] = lowHalves(firstEven, secondEven);
      rows[to + channels] = lowHalves(firstOdd, secondOdd);
      rows[to + 2 * channels] = highHalves(firstEven, secondEven);
      rows[to + 3 * channels] = highHalves(firstOdd, secondOdd);
    }
  }

  /**
   * Packs the middle 16 columns of each half of the middle 16 rows into two leaves, after some
   * generations.
   */
  static void toLeaves(long[] rows, int generations, int channels, long[] results) {
    int firstRow = Leaf.SIDE / 2 - generations;
    for (int i = 0; i < channels * Leaf.WORDS; i++) {
      int channel = i >> 2;
      int from = (firstRow + 4 * (i & 3)) * channels + channel;
      int to = 2 * channel * Leaf.WORDS + (i & 3);
      long upper = middles(rows[from], rows[from + channels]);
      long lower = middles(rows[from + 2 * channels], rows[from + 3 * channels]);
      results[to] = lowHalves(upper, lower);
      results[to + Leaf.WORDS] = highHalves(upper, lower);
    }
  }

  /** Writes the words of the centre of four leaves, from an index on. */
  void writeCentre(int nw, int ne, int sw, int se, long[] centres, int to) {
    for (int word = 0; word < Leaf.WORDS; word++) {
      long westWord = leaves.word(word < 2 ? nw : sw, word ^ 2);
      long eastWord = leaves.word(word < 2 ? ne : se, word ^ 2);
      centres[to + word] = (westWord >>> 8 & WEST_HALVES) | (eastWord & WEST_HALVES) << 8;
    }
  }

  private static long middles(long row, long nextRow) {
    return (row >>> 8 & EVEN_ROWS) | (nextRow << 8 & ~EVEN_ROWS);
  }

  private static long lowHalves(long first, long second) {
    return (first & LOW_HALF) | second << 32;
  }

  private static long highHalves(long first, long second) {
    return first >>> 32 | (second & ~LOW_HALF);
  }
}
