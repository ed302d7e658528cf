package org.lifescope.engine.kernel;

import java.util.Arrays;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;

/**
 * Applies a rule to blocks of cells that are one word wide, with column x in bit x.
 *
 * <p>Several blocks are interleaved in one array, and each is called a <i>channel</i>. The loops
 * are then long and index every array alike, which the JIT compiler needs in order to use vector
 * instructions. A kernel has working arrays, so it belongs to one thread.
 */
public abstract sealed class Kernel permits LifeKernel, CircuitKernel {
  // The numbers of the arrays that hold the three rows around the cells.
  static final int ABOVE = 1;
  static final int MIDDLE = 4;
  static final int BELOW = 7;

  private static final int WORDS_IN_CACHE_LINE = 8;
  private static final int WORDS_IN_ARRAY_HEADER = 2;

  private final long[][] arrays;
  private long[] ownRows = new long[0];
  private int capacity = -1;

  Kernel(int arrayCount) {
    arrays = new long[arrayCount][];
  }

  /** Returns the fastest kernel for a rule, whatever its grid. */
  public static Kernel of(Rule rule) {
    Rule unbounded = rule.withGrid(Grid.UNBOUNDED);
    return unbounded.equals(Rule.LIFE) ? new LifeKernel() : CircuitKernel.forRule(unbounded);
  }

  /** Returns an array of at least that many words, on which {@link #advance} runs fastest. */
  public final long[] rows(int words) {
    if (capacity < words) {
      allocate(words);
    }
    return ownRows;
  }

  /**
   * Advances blocks whose row r lies at {@code rows[r * channels + channel]}. Each generation loses
   * the first and last row, so that the rest move up by one, and spoils the outermost good columns.
   */
  public final void advance(long[] rows, int channels, int height, int generations, boolean odd) {
    if (capacity < height * channels) {
      allocate(height * channels);
    }
    arrays[ABOVE] = rows;
    for (int generation = 1; generation <= generations; generation++) {
      int count = (height - 2 * generation) * channels;
      System.arraycopy(rows, channels, arrays[MIDDLE], 0, count);
      System.arraycopy(rows, 2 * channels, arrays[BELOW], 0, count);
      next(arrays, count, odd == (generation % 2 == 1));
    }
  }

  /** Writes the middle row's next state over the row above. It may overwrite any other array. */
  abstract void next(long[][] arrays, int count, boolean odd);

  /**
   * Makes arrays that fill whole cache lines. Lying one after another, they are then aligned alike,
   * so that no vector straddles two lines. That makes a gate 1.7 times as fast.
   */
  private void allocate(int words) {
    capacity = words + Math.floorMod(-words - WORDS_IN_ARRAY_HEADER, WORDS_IN_CACHE_LINE);
    Arrays.setAll(arrays, unused -> new long[capacity]);
    ownRows = arrays[ABOVE];
  }
}
