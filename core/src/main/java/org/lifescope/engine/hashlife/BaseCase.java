package org.lifescope.engine.hashlife;

import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.west;

import org.lifescope.engine.kernel.Kernel;
import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.LeafTable;
import org.lifescope.pattern.tree.Leaf;

/**
 * Finds the results of 32x32 branches by applying the rule to their cells, many branches at once.
 *
 * <p>A leaf packs four short rows into each word, and a {@link Kernel} wants one long row in each.
 * So two branches are laid side by side to fill the 64 columns of one of the kernel's channels.
 * They spoil each other's rims, but not the 16x16 centres that are packed into leaves afterwards.
 */
final class BaseCase {
  static final int LEVEL = Leaf.LEVEL + 1;

  private static final int SIDE = 1 << LEVEL;
  private static final int WORDS = 4 * Leaf.WORDS;
  private static final long EVEN_ROWS = 0x0000FFFF0000FFFFL;
  private static final long LOW_HALF = 0xFFFFFFFFL;

  private final BranchTable branches;
  private final LeafTable leaves;
  private final Kernel kernel;
  private final long[] words;
  private final long[] rows;

  BaseCase(BranchTable branches, LeafTable leaves, Kernel kernel, int mostAtOnce) {
    this.branches = branches;
    this.leaves = leaves;
    this.kernel = kernel;
    int channels = (mostAtOnce + 1) / 2;
    words = new long[2 * WORDS * channels];
    rows = new long[SIDE * channels];
  }

  /** Writes the words of the results of {@code count} branches, one after another. */
  void advance(int[] ids, int count, Step step, long[] results) {
    int generations = 1 << step.log2At(LEVEL);
    int channels = (count + 1) / 2;
    fetch(ids, count);
    toRows(channels);
    kernel.advance(rows, channels, SIDE, generations, step.odd());
    toLeaves(Leaf.SIDE / 2 - generations, channels, results);
  }

  /** Lays out each branch as the words of its west leaves, top down, then of its east leaves. */
  private void fetch(int[] ids, int count) {
    for (int i = 0, to = 0; i < count; i++, to += WORDS) {
      long north = branches.north(ids[i]);
      long south = branches.south(ids[i]);
      copy(west(north), to);
      copy(west(south), to + Leaf.WORDS);
      copy(east(north), to + 2 * Leaf.WORDS);
      copy(east(south), to + 3 * Leaf.WORDS);
    }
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
  private void toRows(int channels) {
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

  /** Packs the middle 16 columns of each half of 16 rows into two leaves. */
  private void toLeaves(int firstRow, int channels, long[] results) {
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
