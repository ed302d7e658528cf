package org.lifescope.format;

import static org.lifescope.format.Text.DIGITS;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Knows the lines that look like comments but place cells. A reader takes those that it understands
 * and {@link #refuse refuses} the rest, so that none is ever kept as a comment and skipped.
 *
 * <p>A line is known by its whole shape and not by its tag alone, since people also write remarks
 * such as "#I found this in a soup" and "#P30 gun".
 */
final class PlacingLines {
  private static final String POSITION_LABEL = "!Position:";
  private static final String AROUND_NUMBERS = " \t,;:=()[]xXyY";

  private PlacingLines() {}

  /** Returns the corner that Xlife's #P, #R or #M gives, or null for any other line. */
  static @Nullable Corner cornerOf(HashLine line) {
    return givesCorner(line) ? Corner.require(line.value()) : null;
  }

  /** Returns the corner that a "!Position:" line gives, or null for any other line. */
  static @Nullable Corner cornerOfLabel(String line) {
    return isPositionLabel(line)
        ? Corner.require(line.substring(POSITION_LABEL.length()).strip())
        : null;
  }

  static boolean givesCorner(HashLine line) {
    // "#R 5,34,45,34,58" is a Larger than Life rule.
    boolean rule = line.is("R") && Text.split(line.value(), ",").size() == 5;
    return (line.is("P") || line.is("R") || line.is("M")) && !rule && startsWithPair(line.value());
  }

  /** Tells whether a text starts with two numbers, however they are punctuated. */
  static boolean startsWithPair(String text) {
    List<String> words = Text.split(text, AROUND_NUMBERS);
    return words.size() >= 2 && isNumber(words.get(0)) && isNumber(words.get(1));
  }

  /** Throws {@link BadContent} if a line, which no reader has taken, places cells. */
  static void refuse(HashLine line) {
    String cause = whyRefused(line);
    if (cause != null) {
      throw new BadContent(cause);
    }
  }

  /** Does the same for a line that starts with !. */
  static void refuseLabel(String line) {
    if (isPositionLabel(line)) {
      throw new BadContent(misplaced(line));
    }
  }

  /** Returns the cause for which {@link #refuse} throws, or null for a mere comment. */
  static @Nullable String whyRefused(HashLine line) {
    String xlife = xlifeStructure(line);
    if (xlife != null) {
      return Text.quote(line.text())
          + " "
          + xlife
          + ", and Xlife's #B, #E and #I lines are not supported";
    }
    return givesCorner(line) || isOtherPosition(line) || isMcellCells(line)
        ? misplaced(line.text())
        : null;
  }

  static String misplaced(String line) {
    return Text.quote(line) + " places cells, which it cannot do at this point in this format";
  }

  private static @Nullable String xlifeStructure(HashLine line) {
    List<String> words = Text.split(line.value(), " \t,");
    boolean endsInOffset =
        words.size() > 1
            && isNumber(words.get(words.size() - 1))
            && (words.size() == 2 || isNumber(words.get(words.size() - 2)));
    if (line.is("B") && words.size() <= 1) {
      return "starts a named block";
    }
    if (line.is("E") && words.isEmpty()) {
      return "ends a named block";
    }
    boolean includes =
        Text.startsWith(line.tag(), "I:")
            || (line.is("I")
                && (words.size() == 1
                    || endsInOffset
                    || line.value().startsWith(":")
                    || startsWithPair(line.value().substring(Text.find(line.value(), 0, " \t")))));
    return includes ? "includes another pattern" : null;
  }

  private static boolean isOtherPosition(HashLine line) {
    String text = line.text().toLowerCase(Locale.ROOT);
    for (String tag : List.of("#position", "#pos", "#offset", "#origin")) {
      if (text.startsWith(tag) && startsWithPair(text.substring(tag.length()))) {
        return true;
      }
    }
    return (line.is("CXRLE") || line.is("XRLE")) && text.contains("pos");
  }

  private static boolean isMcellCells(HashLine line) {
    return line.is("L")
        && Text.containsAny(line.value(), "A$")
        && Text.consistsOf(line.value(), DIGITS + ".A$");
  }

  private static boolean isPositionLabel(String line) {
    return Text.startsWith(line, POSITION_LABEL)
        && startsWithPair(line.substring(POSITION_LABEL.length()));
  }

  private static boolean isNumber(String word) {
    return Text.consistsOf(word, DIGITS + "+-.") && Text.containsAny(word, DIGITS);
  }
}
