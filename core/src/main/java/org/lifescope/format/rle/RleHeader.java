package org.lifescope.format.rle;

import static org.lifescope.format.io.Strings.BLANKS;
import static org.lifescope.format.io.Strings.DIGITS;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.common.KeyValues;
import org.lifescope.format.common.Metadata;
import org.lifescope.format.common.Positions;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.coordinates.Position;

/**
 * The line {@code x = 3, y = 3, rule = B3/S23}. It may be wrapped over several lines, follow prose
 * in its line, and be followed there by cells.
 */
final class RleHeader {

  private static final List<String> RULE_KEYS = List.of("rule", "rules", "r");
  private static final List<String> BOX_KEYS = List.of("x", "y", "width", "height", "w", "h", "v");
  private static final List<String> POSITION_KEYS =
      Strings.split(
          "pos position offset origin left top xpos ypos xoff yoff xoffset yoffset dx dy", " ");
  private static final int MOST_KEYS = 12;
  private static final int MOST_SIZE_DIGITS = 18;

  private final Metadata metadata;
  private final Map<String, String> values = new HashMap<>();

  /** A key that ended the last line, and so waits for its value. */
  private String openKey = "";

  RleHeader(Metadata metadata) {
    this.metadata = metadata;
  }

  /** Returns where a header starts in a line, or -1. Prose that only mentions an x has none. */
  static int find(String line) {
    if (line.indexOf('=') < 0 && !(Strings.startsWith(line, "x:") && line.contains("y:"))) {
      return -1;
    }
    if (KeyValues.startsWithRule(line)) {
      return KeyValues.loneRule(line) != null ? -1 : 0;
    }
    if (Strings.startsWith(line, "width") && hasKeyX(line) && isHeader(line, 0)) {
      return 0;
    }
    for (int at = Strings.find(line, 0, "xXyY"); at < line.length(); ) {
      boolean startsWord = at == 0 || !Character.isLetterOrDigit(line.charAt(at - 1));
      if (startsWord && KeyValues.keyAt(line, at).length() == 1 && isHeader(line, at)) {
        return at;
      }
      at = Strings.find(line, at + 1, "xXyY");
    }
    return -1;
  }

  private static boolean hasKeyX(String line) {
    return line.replace(" ", "").toLowerCase(Locale.ROOT).contains("x=");
  }

  /**
   * Tells whether the pairs that start here are a header. They are if they include a rule or are
   * followed by cells. At the start of a line less will do, since no prose comes before them.
   */
  private static boolean isHeader(String line, int start) {
    int at = start;
    for (int keys = 0; keys < MOST_KEYS && KeyValues.valueStart(line, at) > 0; keys++) {
      String key = KeyValues.keyAt(line, at);
      boolean places = POSITION_KEYS.contains(key) || key.equals("height") || key.equals("v");
      if (key.startsWith("rule") || (places && start == 0)) {
        return true;
      }
      at =
          Strings.skip(
              line,
              Strings.find(line, KeyValues.valueStart(line, at), KeyValues.SEPARATORS),
              KeyValues.SEPARATORS);
    }
    if (at == start || at == line.length()) {
      return at > start && start == 0;
    }
    String word = line.substring(at, Strings.find(line, at, BLANKS));
    return word.contains("$")
        || (start == 0 && Strings.containsAny(word.substring(0, 1), "(#"))
        || (Strings.consistsOf(word, DIGITS + "boBO.A!") && Strings.containsAny(word, "oO!"))
        || (start == 0 && line.indexOf('$', at) >= 0);
  }

  /** Returns the width that was stated, or 0. */
  long width() {
    return size(hasOwnSizeKeys() ? values.getOrDefault("width", values.get("w")) : values.get("x"));
  }

  /** Returns the height that was stated, or 0. */
  long height() {
    return size(
        hasOwnSizeKeys() ? values.getOrDefault("height", values.get("h")) : values.get("y"));
  }

  /**
   * Ends the header, and returns the top-left corner that it gives, or null. In GtkLife's header,
   * {@code x = -7, y = -4, width = 3, height = 3}, x and y are that corner.
   */
  @Nullable Position finish() {
    // Beside a w, an h is the height. Otherwise h and v are a horizontal and a vertical offset.
    for (String key : values.containsKey("w") ? List.of("v") : List.of("h", "v")) {
      if (!values.getOrDefault(key, "0").equals("0")) {
        throw unsupportedPosition(key);
      }
    }
    String pair = values.getOrDefault("x", "") + " " + values.getOrDefault("y", "");
    if (hasOwnSizeKeys()) {
      return pair.isBlank() ? null : Positions.require(pair);
    }
    Position corner = pair.contains("-") ? Positions.parse(pair) : null;
    if (corner != null) {
      metadata.note(
          "the header's x and y cannot be a size, so they were taken as the top-left corner");
    }
    return corner;
  }

  /** Tells whether the size has keys of its own, so that x and y are a position. */
  private boolean hasOwnSizeKeys() {
    return values.containsKey("width") || values.containsKey("height") || values.containsKey("w");
  }

  private static long size(@Nullable String value) {
    boolean usable =
        value != null
            && !value.isEmpty()
            && value.length() <= MOST_SIZE_DIGITS
            && Strings.consistsOf(value, DIGITS);
    return usable ? Long.parseLong(value) : 0;
  }

  private static ContentException unsupportedPosition(String key) {
    return new ContentException(
        "the header's "
            + Strings.quote(key)
            + " places cells, and is not supported; use #CXRLE Pos");
  }

  /** Takes what belongs to the header from the start of a line, and returns its length. */
  int read(String line) {
    int at = Strings.skip(line, 0, openKey.isEmpty() ? KeyValues.SEPARATORS : BLANKS + "=");
    if (!openKey.isEmpty() && !HeaderRule.startsWithCells(line, at)) {
      at = readValue(openKey, line, at);
    }
    openKey = "";
    while (KeyValues.valueStart(line, at) > 0) {
      String key = KeyValues.keyAt(line, at);
      at = KeyValues.valueStart(line, at);
      if (at == line.length()) {
        openKey = key;
      } else {
        at = readValue(key, line, at);
      }
    }
    String rest = line.substring(at, Math.min(line.length(), at + "rule ".length()));
    if (rest.equalsIgnoreCase("rule") || (at > 0 && rest.equalsIgnoreCase("y"))) {
      openKey = rest.toLowerCase(Locale.ROOT);
      return line.length();
    }
    return at > 0 && (rest.startsWith("(") || rest.startsWith("#")) ? line.length() : at;
  }

  /** Reads a value, and returns where the next key would start. */
  private int readValue(String key, String line, int start) {
    int end =
        RULE_KEYS.contains(key)
            ? readRule(line, start)
            : Strings.find(line, start, KeyValues.SEPARATORS);
    String value = line.substring(start, end);
    if (Strings.containsAny(value, "$!")) {
      throw new ContentException("the header runs into the cells, with no blank between them");
    }
    if (POSITION_KEYS.contains(key)) {
      throw unsupportedPosition(key);
    }
    if (BOX_KEYS.contains(key)) {
      values.put(key, value);
    }
    return Strings.skip(line, end, KeyValues.SEPARATORS);
  }

  private int readRule(String line, int start) {
    HeaderRule stated = HeaderRule.read(line, start);
    metadata.setRule(stated.rule());
    return stated.end();
  }
}
