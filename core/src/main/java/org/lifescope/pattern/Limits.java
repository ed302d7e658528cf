package org.lifescope.pattern;

import java.math.BigInteger;

/** How far the plane and time reach, and how many states there can be. */
public final class Limits {
  /** Coordinates, generations and jumps are exact up to 2 to this power. */
  public static final int MAX_LOG2 = 24_000;

  /** A cell's state is at least 0 and less than this. */
  public static final int MAX_STATES = 256;

  private Limits() {}

  /** Returns a state, or throws {@link IllegalArgumentException} if no cell can have it. */
  public static int checkState(int state) {
    if (state < 0 || state >= MAX_STATES) {
      throw new IllegalArgumentException("a state is from 0 to 255, not " + state);
    }
    return state;
  }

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
