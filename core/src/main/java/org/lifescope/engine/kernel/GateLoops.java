package org.lifescope.engine.kernel;

/**
 * The loops that run any circuit, on the first {@code count} words of some arrays.
 *
 * <p>The JIT compiler turns each into vector instructions, because it is short and indexes all its
 * arrays alike. Code generated for a whole circuit is often too long for that, and is then several
 * times slower than these. An output may share an array with an input.
 */
final class GateLoops {
  private GateLoops() {}

  /** Gives each cell the state of the cell to its west. */
  static void fromWest(long[] row, long[] out, int count) {
    for (int i = 0; i < count; i++) {
      out[i] = row[i] << 1;
    }
  }

  static void fromEast(long[] row, long[] out, int count) {
    for (int i = 0; i < count; i++) {
      out[i] = row[i] >>> 1;
    }
  }

  /** Adds the low bits of the three columns' sums, leaving out the cell itself. */
  static void countOnes(
      long[] above, long[] middle, long[] below, long[] ones, long[] carries, int count) {
    for (int i = 0; i < count; i++) {
      long ends = above[i] ^ below[i];
      long column = ends ^ middle[i];
      ones[i] = (column << 1) ^ (column >>> 1) ^ ends;
      carries[i] = majority(column << 1, column >>> 1, ends);
    }
  }

  /** Adds the high bits of the three columns' sums, leaving out the cell itself. */
  static void countTwos(
      long[] above, long[] middle, long[] below, long[] twos, long[] fours, int count) {
    for (int i = 0; i < count; i++) {
      long up = above[i];
      long down = below[i];
      long column = majority(up, down, middle[i]);
      twos[i] = (column << 1) ^ (column >>> 1) ^ (up & down);
      fours[i] = majority(column << 1, column >>> 1, up & down);
    }
  }

  /**
   * Gives any function of three inputs, which {@link #masksOf} describes. The first input must be
   * passed twice: the compiler does not vectorise a loop that uses one value in two like
   * operations.
   */
  static void gate(
      int masks, long[] as, long[] asAgain, long[] bs, long[] cs, long[] out, int count) {
    long m0 = mask(masks, 0);
    long m1 = mask(masks, 1);
    long m2 = mask(masks, 2);
    long m3 = mask(masks, 3);
    long m4 = mask(masks, 4);
    long m5 = mask(masks, 5);
    long m6 = mask(masks, 6);
    long m7 = mask(masks, 7);
    for (int i = 0; i < count; i++) {
      long a = as[i];
      long again = asAgain[i];
      long b = bs[i];
      long base = m0 ^ (a & m1) ^ (b & (m2 ^ (a | m3)));
      long change = m4 ^ (again & m5) ^ (b | (m6 ^ (again | m7)));
      out[i] = base ^ (cs[i] & change);
    }
  }

  /** Returns the masks with which {@link #gate} gives a truth table, by trying them all. */
  static int masksOf(int table) {
    long[] as = {0b10101010};
    long[] bs = {0b11001100};
    long[] cs = {0b11110000};
    long[] out = new long[1];
    int masks = -1;
    do {
      gate(++masks, as, as, bs, cs, out, 1);
    } while ((out[0] & 0xFF) != table);
    return masks;
  }

  /** Returns the carry of adding three bits, in each of the 64 places. */
  static long majority(long a, long b, long c) {
    return (a & b) | ((a ^ b) & c);
  }

  private static long mask(int bits, int index) {
    return -(long) (bits >> index & 1);
  }
}
