package org.lifescope.format;

import java.io.IOException;
import org.lifescope.pattern.LimitException;

/**
 * A line that starts with #.
 *
 * @param text the whole line, tidied
 * @param tag the word that touches the #
 * @param value what follows the tag, tidied
 * @param comment the line's words as they were written, without a tag of one letter
 */
record HashLine(String text, String tag, String value, String comment) {
  /** Reads the current line. */
  static HashLine read(Lines lines) throws IOException {
    String text = lines.text();
    return of(text, after('#', lines));
  }

  /** Splits a tidied line, for a look at its tag and value. */
  static HashLine of(String text) {
    return of(text, text.substring(1));
  }

  private static HashLine of(String text, String written) {
    int tagEnd = tagEnd(text);
    String tag = text.substring(1, tagEnd);
    boolean tagged = tag.length() == 1 && Character.isLetter(tag.charAt(0));
    return new HashLine(
        text,
        tag,
        text.substring(tagEnd).strip(),
        withoutFirstBlank(tagged && written.startsWith(tag) ? written.substring(1) : written));
  }

  /** A tag ends at a blank, or sooner if the rest can only be its value, as in "#P3 4". */
  private static int tagEnd(String text) {
    int blank = Text.find(text, 1, " \t");
    if (blank <= 2) {
      return blank;
    }
    if (Text.startsWith(text, "#CXRLE")) {
      return "#CXRLE".length();
    }
    String value = text.substring(2);
    boolean touching =
        switch (Character.toUpperCase(text.charAt(1))) {
          case 'P', 'M' -> PlacingLines.startsWithPair(value);
          case 'G' -> Text.consistsOf(value, Text.DIGITS);
          case 'R' -> PlacingLines.startsWithPair(value) || isRule(value);
          case 'L' -> Text.consistsOf(value, Text.DIGITS + ".A$");
          default -> false;
        };
    return touching ? 2 : blank;
  }

  /** A name that touches the tag could be a word, as in "#Rake", so it takes a slash. */
  private static boolean isRule(String value) {
    return value.contains("/") && FileRule.isRule(value);
  }

  /** Returns what follows the comment mark that starts the current line, as it was written. */
  static String after(char mark, Lines lines) throws IOException {
    String verbatim = lines.verbatim();
    if (lines.skipPieces()) {
      throw new LimitException("a line of comment is beyond the limit of 1 MB");
    }
    return verbatim.substring(verbatim.indexOf(mark) + 1);
  }

  static String withoutFirstBlank(String text) {
    return !text.isEmpty() && " \t\u00a0".indexOf(text.charAt(0)) >= 0 ? text.substring(1) : text;
  }

  boolean is(String tagInAnyCase) {
    return tag.equalsIgnoreCase(tagInAnyCase);
  }
}
