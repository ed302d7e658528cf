package org.lifescope.format.rle;

import static org.lifescope.format.io.Strings.BLANKS;
import static org.lifescope.format.io.Strings.DIGITS;

import org.lifescope.format.common.FileRule;
import org.lifescope.format.common.KeyValues;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.Strings;

/**
 * The rule in an RLE header, and where in the line it ends. A name may have blanks, and other keys,
 * a remark or cells may follow, so no blank is sure to be the end. A word that could belong to the
 * name is taken as part of it: "Maze 3" is an unknown name, and never Maze.
 */
record HeaderRule(FileRule rule, int end) {
  private static final String CELL_SYMBOLS = "boBO.A";
  private static final int MOST_WORDS = 8;

  /**
   * Reads the rule that starts at {@code start}, or throws {@link ContentException} that names it.
   */
  static HeaderRule read(String line, int start) {
    int[] ends = new int[MOST_WORDS];
    int words = 0;
    int at = start;
    do {
      ends[words++] = Strings.find(line, at, BLANKS);
      at = Strings.skip(line, ends[words - 1], BLANKS);
    } while (words < ends.length && at < line.length() && !startsWithCells(line, at));

    // Take the longest known rule, or else the shortest text that may be a whole name.
    for (int i = words - 1; i >= 0; i--) {
      FileRule known = FileRule.parseIfKnown(text(line, start, ends[i]));
      if (known != null && (i == words - 1 || mayEndAt(line, start, ends[i]))) {
        return new HeaderRule(known, ends[i]);
      }
    }
    int last = 0;
    while (last < words - 1 && !mayEndAt(line, start, ends[last])) {
      last++;
    }
    return new HeaderRule(FileRule.parse(text(line, start, ends[last])), ends[last]);
  }

  static boolean startsWithCells(String line, int at) {
    return Strings.containsAny(line.substring(at, Strings.find(line, at, BLANKS)), "$!");
  }

  private static String text(String line, int start, int end) {
    return KeyValues.withoutPunctuation(line.substring(start, end));
  }

  /** Tells whether what follows {@code end} is surely no part of the rule before it. */
  private static boolean mayEndAt(String line, int start, int end) {
    int at = Strings.skip(line, end, KeyValues.SEPARATORS);
    String word = line.substring(at, Strings.find(line, at, BLANKS));
    int value = KeyValues.valueStart(line, at);
    if (value > 0) {
      // In "Life II:T30,20" the colon starts a grid, and "II" is no key.
      boolean separated = Strings.containsAny(line.substring(end - 1, at), ",;");
      return separated || word.endsWith(":") || line.substring(at, value).contains("=");
    }
    String rule = text(line, start, end);
    boolean notation = isNotation(rule);
    if (word.startsWith("(")) {
      String remark = line.substring(at + 1, Strings.find(line, at, ")"));
      return notation || restates(remark, rule);
    }
    if (word.startsWith("#")) {
      return notation || word.length() == 1 || !Character.isDigit(word.charAt(1));
    }
    return word.isEmpty() || isRuns(word, notation);
  }

  /** Tells whether a rule is like B3/S23, W110 or Life:T9, which no further word can extend. */
  private static boolean isNotation(String rule) {
    boolean numbered = rule.length() > 1 && Character.isDigit(rule.charAt(1));
    return Strings.containsAny(rule, "/:")
        || rule.startsWith("MAP")
        || (numbered && Strings.containsAny(rule.substring(0, 1), "BSWbsw"));
  }

  /** Tells whether a remark is the same rule again, as in "HighLife (B36/S23)". */
  private static boolean restates(String remark, String rule) {
    FileRule restated = FileRule.parseIfKnown(remark);
    FileRule known = FileRule.parseIfKnown(rule);
    return restated != null && known != null && restated.rule().equals(known.rule());
  }

  /** Tells whether a word is cells. After a name, "2", "B" or "2.0" could be its last word. */
  private static boolean isRuns(String word, boolean afterNotation) {
    int symbols = String.join("", Strings.split(word, DIGITS)).length();
    return Strings.consistsOf(word, DIGITS + CELL_SYMBOLS)
        && (afterNotation ? symbols > 0 : symbols > 2 && symbols < word.length());
  }
}
