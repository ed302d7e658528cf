package org.lifescope.format;

import static org.lifescope.format.Text.DIGITS;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The line {@code x = 3, y = 3, rule = B3/S23}, which may be in pieces, or share a line with cells.
 */
final class RleHeader {
  static final String SEPARATORS = " \t,;";

  private static final String BLANKS = " \t";
  private static final List<String> RULE_KEYS = List.of("rule", "rules", "r");
  private static final List<String> BOX_KEYS = List.of("x", "y", "width", "height", "w", "h", "v");
  private static final List<String> POSITION_KEYS =
      Text.split(
          "pos position offset origin left top xpos ypos xoff yoff xoffset yoffset dx dy", " ");
  private static final int LONGEST_KEY = 12;

  private final Draft draft;
  private final Map<String, String> values = new HashMap<>();

  /** A key that ended the last line, and so waits for its value. */
  private String openKey = "";

  RleHeader(Draft draft) {
    this.draft = draft;
  }

  /** Returns where a header starts in a line, or -1. Prose that only mentions an x has none. */
  static int find(String line) {
    if (line.indexOf('=') < 0 && !(Text.startsWith(line, "x:") && line.contains("y:"))) {
      return -1;
    }
    if (startsWithRule(line)) {
      return loneRule(line) != null ? -1 : 0;
    }
    if (Text.startsWith(line, "width") && hasKeyX(line) && isHeader(line, 0)) {
      return 0;
    }
    for (int at = Text.find(line, 0, "xXyY"); at < line.length(); ) {
      boolean startsWord = at == 0 || !Character.isLetterOrDigit(line.charAt(at - 1));
      if (startsWord && keyEnd(line, at) == at + 1 && isHeader(line, at)) {
        return at;
      }
      at = Text.find(line, at + 1, "xXyY");
    }
    return -1;
  }

  /** Returns the rule if a line is only "rule = ...", which may head a pattern in any format. */
  static @Nullable String loneRule(String line) {
    String value = startsWithRule(line) ? line.substring(valueStart(line, 0)) : "";
    String rule = HeaderRule.withoutPunctuation(value);
    return FileRule.isMeantAsRule(rule) && !Text.containsAny(rule, "$!") && !rule.contains("x=")
        ? rule
        : null;
  }

  private static boolean hasKeyX(String line) {
    return line.replace(" ", "").toLowerCase(Locale.ROOT).contains("x=");
  }

  private static boolean startsWithRule(String line) {
    return Text.startsWith(line, "rule") && valueStart(line, 0) > 0;
  }

  private static boolean isHeader(String line, int start) {
    int at = start;
    for (int keys = 0; keys < LONGEST_KEY && valueStart(line, at) > 0; keys++) {
      String key = line.substring(at, keyEnd(line, at)).toLowerCase(Locale.ROOT);
      boolean places = POSITION_KEYS.contains(key) || key.equals("height") || key.equals("v");
      if (key.startsWith("rule") || (places && start == 0)) {
        return true;
      }
      at = Text.skip(line, Text.find(line, valueStart(line, at), SEPARATORS), SEPARATORS);
    }
    if (at == start || at == line.length()) {
      return at > start && start == 0;
    }
    String word = line.substring(at, Text.find(line, at, BLANKS));
    return word.contains("$")
        || (start == 0 && Text.containsAny(word.substring(0, 1), "(#"))
        || (Text.consistsOf(word, DIGITS + "boBO.A!") && Text.containsAny(word, "oO!"))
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
  @Nullable Corner finish() {
    // Beside v, or without w, an h is a horizontal offset.
    for (String key : values.containsKey("w") ? List.of("v") : List.of("h", "v")) {
      if (!values.getOrDefault(key, "0").equals("0")) {
        throw unsupportedPosition(key);
      }
    }
    String pair = values.getOrDefault("x", "") + " " + values.getOrDefault("y", "");
    if (hasOwnSizeKeys()) {
      return pair.isBlank() ? null : Corner.require(pair);
    }
    Corner corner = pair.contains("-") ? Corner.parse(pair) : null;
    if (corner != null) {
      draft.note(
          "the header's x and y cannot be a size, so they were taken as the top-left corner");
    }
    return corner;
  }

  private boolean hasOwnSizeKeys() {
    return values.containsKey("width") || values.containsKey("height") || values.containsKey("w");
  }

  private static long size(@Nullable String value) {
    boolean usable =
        value != null && !value.isEmpty() && value.length() <= 18 && Text.consistsOf(value, DIGITS);
    return usable ? Long.parseLong(value) : 0;
  }

  private static BadContent unsupportedPosition(String key) {
    return new BadContent(
        "the header's " + Text.quote(key) + " places cells, and is not supported; use #CXRLE Pos");
  }

  /** Takes what belongs to the header from the start of a line, and returns its length. */
  int read(String line) {
    int at = Text.skip(line, 0, openKey.isEmpty() ? SEPARATORS : BLANKS + "=");
    if (!openKey.isEmpty() && !startsWithCells(line, at)) {
      at = readValue(openKey, line, at);
    }
    openKey = "";
    while (valueStart(line, at) > 0) {
      String key = line.substring(at, keyEnd(line, at)).toLowerCase(Locale.ROOT);
      at = valueStart(line, at);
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

  static boolean startsWithCells(String line, int at) {
    return Text.containsAny(line.substring(at, Text.find(line, at, BLANKS)), "$!");
  }

  /** Reads a value, and returns where the next key would start. */
  private int readValue(String key, String line, int start) {
    int end = RULE_KEYS.contains(key) ? readRule(line, start) : Text.find(line, start, SEPARATORS);
    String value = line.substring(start, end);
    if (Text.containsAny(value, "$!")) {
      throw new BadContent("the header runs into the cells, with no blank between them");
    }
    if (POSITION_KEYS.contains(key)) {
      throw unsupportedPosition(key);
    }
    if (BOX_KEYS.contains(key)) {
      values.put(key, value);
    }
    return Text.skip(line, end, SEPARATORS);
  }

  private int readRule(String line, int start) {
    HeaderRule stated = HeaderRule.read(line, start);
    draft.setRule(stated.rule());
    return stated.end();
  }

  private static int keyEnd(String line, int start) {
    int end = start;
    while (end < Math.min(line.length(), start + LONGEST_KEY)
        && Character.isLetter(line.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Returns where the value starts if "key =" is here, or -1. */
  static int valueStart(String line, int start) {
    int keyEnd = keyEnd(line, start);
    int sign = Text.skip(line, keyEnd, BLANKS);
    boolean assigned = keyEnd > start && (line.startsWith("=", sign) || line.startsWith(":", sign));
    return assigned ? Text.skip(line, sign + 1, BLANKS) : -1;
  }
}
