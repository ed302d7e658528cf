package org.lifescope.format.common;

import static org.lifescope.format.io.Strings.DIGITS;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.coordinates.Position;

/** Reads positions from text, and brings distant ones within reach of a long. */
public final class Positions {
  private Positions() {}

  /** Reads two numbers with blanks, a comma or a semicolon between them, or returns null. */
  public static @Nullable Position parse(String text) {
    List<String> words = Strings.split(text, " \t,;");
    if (words.size() != 2) {
      return null;
    }
    BigInteger x = Strings.integer(words.get(0));
    BigInteger y = Strings.integer(words.get(1));
    return x == null || y == null ? null : new Position(x, y);
  }

  /** Reads a position that must be there. */
  public static Position require(String text) {
    Position position = parse(text);
    if (position == null) {
      throw new ContentException(
          "the position " + Strings.quote(text) + " is not two whole numbers");
    }
    return position;
  }

  /**
   * Returns a position's <em>anchor</em>, from which its offset fits a long with room to spare.
   * Cells are read and written relative to it. It is the origin if that will do, and otherwise so
   * round that moving a tree by it rebuilds only the top levels.
   */
  public static Position anchorOf(Position position) {
    return position.roundedTo(FileLimits.ROW_FORMAT_SIDE_LOG2);
  }

  /** Tells whether a text starts with two numbers, however they are punctuated. */
  static boolean startsWithPair(String text) {
    List<String> words = Strings.split(text, " \t,;:=()[]xXyY");
    return words.size() >= 2 && isNumber(words.get(0)) && isNumber(words.get(1));
  }

  static boolean isNumber(String word) {
    return Strings.consistsOf(word, DIGITS + "+-.") && Strings.containsAny(word, DIGITS);
  }
}
