package org.lifescope.pattern;

import java.math.BigInteger;

/** How far the plane and time reach. */
public final class Limits {
  /** Coordinates, generations and jumps are exact up to 2 to this power. */
  public static final int MAX_LOG2 = 24_000;

  private Limits() {}

  /**
   * Returns {@code value} if its size is within the limit.
   *
   * @param what names the value in the message, such as "the jump"
   * @throws LimitException otherwise
   */
  public static BigInteger check(BigInteger value, String what) {
    if (value.abs().subtract(BigInteger.ONE).bitLength() > MAX_LOG2) {
      throw new LimitException(what + " is beyond the limit of 2^" + MAX_LOG2);
    }
    return value;
  }
}
