package org.lifescope.graph;

import java.math.BigInteger;

/** Places numbers of any size on a slider or an axis, where a double would overflow. */
public final class Proportions {
  private static final int DOUBLE_BITS = 60;

  private Proportions() {}

  /** Returns how far a value is from one end to the other: 0 to 1, and 0 if the ends are equal. */
  public static double share(BigInteger value, BigInteger from, BigInteger to) {
    BigInteger span = to.subtract(from);
    int dropped = Math.max(0, span.bitLength() - DOUBLE_BITS);
    double part = value.subtract(from).shiftRight(dropped).doubleValue();
    double share = span.signum() == 0 ? 0 : part / span.shiftRight(dropped).doubleValue();
    return Math.max(0, Math.min(1, share));
  }

  /** Returns the whole number nearest to a share of the way from one end to the other. */
  public static BigInteger atShare(double share, BigInteger from, BigInteger to) {
    long halves = (long) Math.scalb(Math.max(0, Math.min(1, share)), DOUBLE_BITS + 1);
    BigInteger twice =
        to.subtract(from).multiply(BigInteger.valueOf(halves)).shiftRight(DOUBLE_BITS);
    return from.add(twice.add(BigInteger.ONE).shiftRight(1));
  }

  /** Returns the whole number nearest to 2^log2, to a double's precision. */
  public static BigInteger powerOfTwo(double log2) {
    int shift = Math.max(0, (int) log2 - DOUBLE_BITS);
    return BigInteger.valueOf(Math.round(Math.pow(2, log2 - shift))).shiftLeft(shift);
  }

  /** Returns the log of a positive number, for a logarithmic axis. */
  public static double log2(BigInteger number) {
    int dropped = Math.max(0, number.bitLength() - DOUBLE_BITS);
    return dropped + Math.log(number.shiftRight(dropped).doubleValue()) / Math.log(2);
  }
}
