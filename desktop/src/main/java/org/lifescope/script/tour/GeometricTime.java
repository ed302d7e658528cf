package org.lifescope.script.tour;

import java.math.BigInteger;
import org.lifescope.graph.Proportions;

/**
 * Time that starts slowly enough to follow single cells, and speeds up by equal factors in equal
 * times.
 */
final class GeometricTime {
  /** Time is about even for the first this many generations for each second of the leg. */
  private static final double EVEN_GENERATIONS = 4;

  /**
   * Hashlife takes a step for each bit of a jump, so a generation keeps only the bits that show.
   */
  private static final int SIGNIFICANT_BITS = 9;

  private GeometricTime() {}

  /**
   * Returns how many of some generations have passed at a share of a leg that takes some seconds.
   */
  static BigInteger elapsed(BigInteger generations, double seconds, double time) {
    if (time >= 1) {
      return generations;
    }
    BigInteger offset =
        BigInteger.valueOf((long) Math.ceil(EVEN_GENERATIONS * seconds)).max(BigInteger.ONE);
    double firstLog2 = Proportions.log2(offset);
    double log2 = firstLog2 + time * (Proportions.log2(generations.add(offset)) - firstLog2);
    BigInteger elapsed = Proportions.powerOfTwo(log2).subtract(offset).min(generations);
    int dropped = Math.max(0, elapsed.bitLength() - SIGNIFICANT_BITS);
    return elapsed.shiftRight(dropped).shiftLeft(dropped);
  }
}
