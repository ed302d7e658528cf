package org.lifescope.format.common;

import static org.lifescope.format.io.Strings.BLANKS;
import static org.lifescope.format.io.Strings.DIGITS;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.coordinates.Position;

/**
 * Recognises the lines that look like comments but place cells. A reader takes those that it
 * understands and {@link #refuse refuses} the rest, so that none is ever kept as a comment and
 * skipped.
 *
 * <p>A line is known by its whole shape and not by its tag alone, since people also write remarks
 * such as "#I found this in a soup" and "#P30 gun".
 */
public final class PlacingLines {
  private static final String POSITION_LABEL = "!Position:";

  private PlacingLines() {}

  /** Returns the corner that Xlife's #P, #R or #M gives, or null for any other line. */
  static @Nullable Position cornerOf(HashLine line) {
    return givesCorner(line) ? Positions.require(line.value()) : null;
  }

  /** Returns the corner that a "!Position:" line gives, or null for any other line. */
  static @Nullable Position cornerOfLabel(String line) {
    return isPositionLabel(line)
        ? Positions.require(line.substring(POSITION_LABEL.length()).strip())
        : null;
  }

  /** Tells whether a line is #P, #R or #M with a position. */
  public static boolean givesCorner(HashLine line) {
    // "#R 5,34,45,34,58" is a Larger than Life rule.
    boolean rule = line.is("R") && Strings.split(line.value(), ",").size() == 5;
    return (line.is("P") || line.is("R") || line.is("M"))
        && !rule
        && Positions.startsWithPair(line.value());
  }

  /** Throws {@link ContentException} if a line, which no reader has taken, places cells. */
  public static void refuse(HashLine line) {
    String cause = whyRefused(line);
    if (cause != null) {
      throw new ContentException(cause);
    }
  }

  /** Does the same for a line that starts with !. */
  public static void refuseLabel(String line) {
    if (isPositionLabel(line)) {
      throw new ContentException(misplaced(line));
    }
  }

  /** Returns the cause for which {@link #refuse} throws, or null for a mere comment. */
  public static @Nullable String whyRefused(HashLine line) {
    String xlife = xlifeStructure(line);
    if (xlife != null) {
      String unsupported = ", and Xlife's #B, #E and #I lines are not supported";
      return Strings.quote(line.text()) + " " + xlife + unsupported;
    }
    return givesCorner(line) || isOtherPosition(line) || isMcellCells(line)
        ? misplaced(line.text())
        : null;
  }

  /** Returns the cause for refusing a line that places cells where it may not. */
  public static String misplaced(String line) {
    return Strings.quote(line) + " places cells, which it cannot do at this point in this format";
  }

  /** Says what one of Xlife's #B, #E and #I lines does, or returns null for any other line. */
  private static @Nullable String xlifeStructure(HashLine line) {
    String value = line.value();
    List<String> words = Strings.split(value, " \t,");
    boolean endsInOffset =
        words.size() > 1
            && Positions.isNumber(words.get(words.size() - 1))
            && (words.size() == 2 || Positions.isNumber(words.get(words.size() - 2)));
    if (line.is("B") && words.size() <= 1) {
      return "starts a named block";
    }
    if (line.is("E") && words.isEmpty()) {
      return "ends a named block";
    }
    boolean namesPattern =
        words.size() == 1
            || endsInOffset
            || value.startsWith(":")
            || Positions.startsWithPair(value.substring(Strings.find(value, 0, BLANKS)));
    boolean includes = Strings.startsWith(line.tag(), "I:") || (line.is("I") && namesPattern);
    return includes ? "includes another pattern" : null;
  }

  private static boolean isOtherPosition(HashLine line) {
    String text = line.text().toLowerCase(Locale.ROOT);
    for (String tag : List.of("#position", "#pos", "#offset", "#origin")) {
      if (text.startsWith(tag) && Positions.startsWithPair(text.substring(tag.length()))) {
        return true;
      }
    }
    return (line.is("CXRLE") || line.is("XRLE")) && text.contains("pos");
  }

  private static boolean isMcellCells(HashLine line) {
    return line.is("L")
        && Strings.containsAny(line.value(), "A$")
        && Strings.consistsOf(line.value(), DIGITS + ".A$");
  }

  private static boolean isPositionLabel(String line) {
    return Strings.startsWith(line, POSITION_LABEL)
        && Positions.startsWithPair(line.substring(POSITION_LABEL.length()));
  }
}
