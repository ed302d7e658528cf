package org.lifescope.engine.kernel;

import org.lifescope.rule.Rule;

/**
 * Advances blocks of cells that are one word wide, column x in bit x. Several blocks lie side by
 * side as lanes, so that the loops are long and index every array alike: what the JIT compiler
 * needs in order to use vector instructions. A kernel belongs to one thread.
 */
public abstract sealed class Kernel permits LifeKernel, CountingKernel, TableKernel {
  private long[] middle = new long[0];
  private long[] below = new long[0];

  /** Returns the fastest kernel for a rule, whatever its grid. */
  public static Kernel of(Rule rule) {
    Counts even = Counts.of(rule, false);
    Counts odd = rule.alternates() ? Counts.of(rule, true) : even;
    if (even == null || odd == null) {
      return new TableKernel(rule);
    }
    return even.isLife() && odd.isLife() ? new LifeKernel() : new CountingKernel(even, odd);
  }

  /** Returns a kernel for the same rule, for another thread. */
  public abstract Kernel fork();

  /**
   * Advances blocks whose row r lies at {@code rows[r * lanes + lane]}. Each generation loses the
   * first and last row, so that the rest move up by one, and spoils the outermost good columns.
   */
  public final void advance(long[] rows, int lanes, int height, int generations, boolean odd) {
    if (middle.length < height * lanes) {
      middle = new long[height * lanes];
      below = new long[height * lanes];
    }
    for (int generation = 1; generation <= generations; generation++) {
      int count = (height - 2 * generation) * lanes;
      System.arraycopy(rows, lanes, middle, 0, count);
      System.arraycopy(rows, 2 * lanes, below, 0, count);
      next(rows, middle, below, count, odd == (generation % 2 == 1));
    }
  }

  /** Writes the next state of {@code middle} over {@code above}. It may spoil {@code below}. */
  abstract void next(long[] above, long[] middle, long[] below, int count, boolean odd);

  /** Returns the carry of adding three bits, in each of the 64 places. */
  static long majority(long a, long b, long c) {
    return (a & b) | ((a ^ b) & c);
  }
}
