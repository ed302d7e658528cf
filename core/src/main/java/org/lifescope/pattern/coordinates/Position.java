package org.lifescope.pattern.coordinates;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The position of a cell, or the offset between two. */
public record Position(BigInteger x, BigInteger y) {
  public static final Position ORIGIN = of(0, 0);

  public static Position of(long x, long y) {
    return new Position(BigInteger.valueOf(x), BigInteger.valueOf(y));
  }

  public Position plus(Position offset) {
    return new Position(x.add(offset.x), y.add(offset.y));
  }

  public Position minus(Position offset) {
    return new Position(x.subtract(offset.x), y.subtract(offset.y));
  }

  /**
   * Rounds to multiples of 2^bits. It rounds toward zero, so cells near the origin stay together.
   */
  public Position roundedTo(int bits) {
    return new Position(rounded(x, bits), rounded(y, bits));
  }

  private static BigInteger rounded(BigInteger coordinate, int bits) {
    BigInteger magnitude = coordinate.abs().shiftRight(bits).shiftLeft(bits);
    return coordinate.signum() < 0 ? magnitude.negate() : magnitude;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position && x.equals(position.x) && y.equals(position.y);
  }

  /** A record's own hash is the same all along a line of slope -31. */
  @Override
  public int hashCode() {
    return x.hashCode() * 0x9E3779B1 + y.hashCode();
  }
}
