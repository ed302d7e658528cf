package org.lifescope.format;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The position of a top-left cell. */
record Corner(BigInteger x, BigInteger y) {
  static final Corner ORIGIN = of(0, 0);

  static Corner of(long x, long y) {
    return new Corner(BigInteger.valueOf(x), BigInteger.valueOf(y));
  }

  /** Reads two numbers with blanks, a comma or a semicolon between them, or returns null. */
  static @Nullable Corner parse(String text) {
    List<String> words = Text.split(text, " \t,;");
    if (words.size() != 2) {
      return null;
    }
    BigInteger x = Text.integer(words.get(0));
    BigInteger y = Text.integer(words.get(1));
    return x == null || y == null ? null : new Corner(x, y);
  }

  /** Reads a position that must be there. */
  static Corner require(String text) {
    Corner corner = parse(text);
    if (corner == null) {
      throw new BadContent("the position " + Text.quote(text) + " is not two whole numbers");
    }
    return corner;
  }

  /**
   * Returns a point from which this corner's offsets fit a long with room to spare. It is the
   * origin if that will do, and otherwise so round that moving a tree by it rebuilds only the top
   * levels.
   */
  Corner anchor() {
    return new Corner(anchor(x), anchor(y));
  }

  private static BigInteger anchor(BigInteger coordinate) {
    int bits = FileLimits.FLAT_SIDE_LOG2;
    BigInteger magnitude = coordinate.abs().shiftRight(bits).shiftLeft(bits);
    return coordinate.signum() < 0 ? magnitude.negate() : magnitude;
  }
}
