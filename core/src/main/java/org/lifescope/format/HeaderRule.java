package org.lifescope.format;

import static org.lifescope.format.Text.DIGITS;

/**
 * The rule in an RLE header, and where in the line it ends. A name may have blanks, and other keys,
 * a remark or cells may follow, so no blank is sure to be the end. A word that could belong to a
 * name is taken to: "Maze 3" is a name that we do not know, and never Maze.
 */
record HeaderRule(FileRule rule, int end) {
  private static final String BLANKS = " \t";
  private static final String CELL_SYMBOLS = "boBO.A";
  private static final int MOST_WORDS = 8;

  /** Reads the rule that starts at {@code start}, or throws {@link BadContent} that names it. */
  static HeaderRule read(String line, int start) {
    int[] ends = new int[MOST_WORDS];
    int words = 0;
    int at = start;
    do {
      ends[words++] = Text.find(line, at, BLANKS);
      at = Text.skip(line, ends[words - 1], BLANKS);
    } while (words < ends.length && at < line.length() && !RleHeader.startsWithCells(line, at));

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

  static String withoutPunctuation(String rule) {
    String bare = rule.replace("\"", "");
    boolean punctuated = bare.endsWith(",") || bare.endsWith(";") || bare.endsWith(".");
    return punctuated ? bare.substring(0, bare.length() - 1) : bare;
  }

  private static String text(String line, int start, int end) {
    return withoutPunctuation(line.substring(start, end));
  }

  /** Tells whether what follows {@code end} is surely no part of the rule before it. */
  private static boolean mayEndAt(String line, int start, int end) {
    int at = Text.skip(line, end, RleHeader.SEPARATORS);
    String word = line.substring(at, Text.find(line, at, BLANKS));
    int value = RleHeader.valueStart(line, at);
    if (value > 0) {
      // In "Life II:T30,20" the colon starts a grid, and "II" is no key.
      boolean separated = Text.containsAny(line.substring(end - 1, at), ",;");
      return separated || word.endsWith(":") || line.substring(at, value).contains("=");
    }
    String rule = text(line, start, end);
    boolean notation = isNotation(rule);
    if (word.startsWith("(")) {
      String remark = line.substring(at + 1, Text.find(line, at, ")"));
      return notation || restates(remark, rule);
    }
    if (word.startsWith("#")) {
      return notation || word.length() == 1 || !Character.isDigit(word.charAt(1));
    }
    return word.isEmpty() || isRuns(word, notation);
  }

  /** Tells a text such as B3/S23, b3s23, W110 or Life:T9, which no further word can extend. */
  private static boolean isNotation(String rule) {
    boolean numbered = rule.length() > 1 && Character.isDigit(rule.charAt(1));
    return Text.containsAny(rule, "/:")
        || rule.startsWith("MAP")
        || (numbered && Text.containsAny(rule.substring(0, 1), "BSWbsw"));
  }

  private static boolean restates(String remark, String rule) {
    FileRule restated = FileRule.parseIfKnown(remark);
    FileRule known = FileRule.parseIfKnown(rule);
    return restated != null && known != null && restated.rule().equals(known.rule());
  }

  /** After a name it takes more to be cells, since "2", "B" and "2.0" could end the name. */
  private static boolean isRuns(String word, boolean afterNotation) {
    int symbols = String.join("", Text.split(word, DIGITS)).length();
    return Text.consistsOf(word, DIGITS + CELL_SYMBOLS)
        && (afterNotation ? symbols > 0 : symbols > 2 && symbols < word.length());
  }
}
