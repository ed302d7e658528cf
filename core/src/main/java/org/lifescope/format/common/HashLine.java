package org.lifescope.format.common;

import static org.lifescope.format.io.Strings.BLANKS;
import static org.lifescope.format.io.Strings.DIGITS;

import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;

/**
 * A line that starts with #.
 *
 * @param text the whole clean line
 * @param tag the word that touches the #
 * @param value what follows the tag in the clean line
 * @param comment the line's words as they were written, without a tag of one letter
 */
public record HashLine(String text, String tag, String value, String comment) {
  /** Reads the current line. */
  public static HashLine read(LineReader lines) {
    return of(lines.text(), lines.commentAfter('#'));
  }

  /** Splits a clean line, for a look at its tag and value. */
  public static HashLine of(String text) {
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
    int blank = Strings.find(text, 1, BLANKS);
    if (blank <= 2) {
      return blank;
    }
    if (Strings.startsWith(text, "#CXRLE")) {
      return "#CXRLE".length();
    }
    String value = text.substring(2);
    boolean touching =
        switch (Character.toUpperCase(text.charAt(1))) {
          case 'P', 'M' -> Positions.startsWithPair(value);
          case 'C', 'D' -> value.startsWith("[[");
          case 'G' -> Strings.consistsOf(value, DIGITS);
          case 'R' -> Positions.startsWithPair(value) || isRule(value);
          case 'L' -> Strings.consistsOf(value, DIGITS + ".A$");
          default -> false;
        };
    return touching ? 2 : blank;
  }

  /**
   * A name that touches the tag could be a word, as in "#Rake", so only a rule with a slash counts.
   */
  private static boolean isRule(String value) {
    return value.contains("/") && FileRule.isRule(value);
  }

  public static String withoutFirstBlank(String text) {
    return !text.isEmpty() && " \t\u00a0".indexOf(text.charAt(0)) >= 0 ? text.substring(1) : text;
  }

  public boolean is(String tagInAnyCase) {
    return tag.equalsIgnoreCase(tagInAnyCase);
  }
}
