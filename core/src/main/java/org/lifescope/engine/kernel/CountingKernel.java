package org.lifescope.engine.kernel;

import java.util.Arrays;

/**
 * Any B/S rule: adds up the neighbours, then picks out each count that the rule names. The loops
 * are kept apart because the JIT compiler vectorises only short ones.
 */
final class CountingKernel extends Kernel {
  private final Counts evenCounts;
  private final Counts oddCounts;

  // A cell has ones + 2 * twos + 4 * fours + 8 * eights neighbours.
  private long[] ones = new long[0];
  private long[] twos = new long[0];
  private long[] fours = new long[0];

  CountingKernel(Counts evenCounts, Counts oddCounts) {
    this.evenCounts = evenCounts;
    this.oddCounts = oddCounts;
  }

  @Override
  public Kernel fork() {
    return new CountingKernel(evenCounts, oddCounts);
  }

  @Override
  void next(long[] above, long[] middle, long[] below, int count, boolean odd) {
    if (ones.length < count) {
      ones = new long[count];
      twos = new long[count];
      fours = new long[count];
    }
    addLowBits(above, middle, below, count, ones, twos);
    addHighBits(above, middle, below, count, twos, fours);
    Arrays.fill(above, 0, count, 0);
    Counts counts = odd ? oddCounts : evenCounts;
    for (int n = 0; n <= 8; n++) {
      long born = spread(counts.birth(), n);
      long survives = spread(counts.survival(), n);
      if ((born | survives) != 0) {
        select(above, middle, below, count, n, born, survives);
      }
    }
  }

  private static void addLowBits(
      long[] above, long[] middle, long[] below, int count, long[] ones, long[] carries) {
    for (int i = 0; i < count; i++) {
      long outer = above[i] ^ below[i];
      long low = outer ^ middle[i];
      ones[i] = (low << 1) ^ (low >>> 1) ^ outer;
      carries[i] = majority(low << 1, low >>> 1, outer);
    }
  }

  /** Takes the carries in {@code twos}, and leaves the eights in {@code below}. */
  private static void addHighBits(
      long[] above, long[] middle, long[] below, int count, long[] twos, long[] fours) {
    for (int i = 0; i < count; i++) {
      long outer = above[i] & below[i];
      long high = majority(above[i], below[i], middle[i]);
      long sum = (high << 1) ^ (high >>> 1) ^ outer;
      long carry = majority(high << 1, high >>> 1, outer);
      long lowCarry = sum & twos[i];
      twos[i] ^= sum;
      fours[i] = carry ^ lowCarry;
      below[i] = carry & lowCarry;
    }
  }

  private void select(
      long[] next, long[] middle, long[] eights, int count, int n, long born, long survives) {
    long[] ones = this.ones;
    long[] twos = this.twos;
    long[] fours = this.fours;
    long flip1 = spread(~n, 0);
    long flip2 = spread(~n, 1);
    long flip4 = spread(~n, 2);
    long flip8 = spread(~n, 3);
    long differs = born ^ survives;
    for (int i = 0; i < count; i++) {
      long match = (ones[i] ^ flip1) & (twos[i] ^ flip2) & (fours[i] ^ flip4) & (eights[i] ^ flip8);
      next[i] |= match & (born ^ (middle[i] & differs));
    }
  }

  /** Returns a word filled with one bit of {@code bits}. */
  private static long spread(int bits, int bit) {
    return -(bits >> bit & 1);
  }
}
