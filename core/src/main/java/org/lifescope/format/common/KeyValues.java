package org.lifescope.format.common;

import static org.lifescope.format.io.Strings.BLANKS;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.io.Strings;

/** Scans pairs such as "x = 3" and "Rule: Life". */
public final class KeyValues {
  /** What may stand between one pair and the next. */
  public static final String SEPARATORS = " \t,;";

  private static final int LONGEST_KEY = 12;

  private KeyValues() {}

  /** Returns the key that starts here, in lower case. It is empty if no letter is here. */
  public static String keyAt(String line, int start) {
    return line.substring(start, keyEnd(line, start)).toLowerCase(Locale.ROOT);
  }

  /** Returns where the value starts if a key and its = or : start here, or -1. */
  public static int valueStart(String line, int start) {
    int keyEnd = keyEnd(line, start);
    int sign = Strings.skip(line, keyEnd, BLANKS);
    boolean assigned = keyEnd > start && (line.startsWith("=", sign) || line.startsWith(":", sign));
    return assigned ? Strings.skip(line, sign + 1, BLANKS) : -1;
  }

  /** Drops the quotation marks from a value, and the punctuation mark after it. */
  public static String withoutPunctuation(String value) {
    String bare = value.replace("\"", "");
    boolean punctuated = bare.endsWith(",") || bare.endsWith(";") || bare.endsWith(".");
    return punctuated ? bare.substring(0, bare.length() - 1) : bare;
  }

  public static boolean startsWithRule(String line) {
    return Strings.startsWith(line, "rule") && valueStart(line, 0) > 0;
  }

  /** Returns the rule if a line is only "rule = ...", which may head a pattern in any format. */
  public static @Nullable String loneRule(String line) {
    String rule =
        startsWithRule(line) ? withoutPunctuation(line.substring(valueStart(line, 0))) : "";
    boolean hasMore = Strings.containsAny(rule, "$!") || rule.contains("x=");
    return !hasMore && FileRule.isMeantAsRule(rule) ? rule : null;
  }

  private static int keyEnd(String line, int start) {
    int limit = Math.min(line.length(), start + LONGEST_KEY);
    int end = start;
    while (end < limit && Character.isLetter(line.charAt(end))) {
      end++;
    }
    return end;
  }
}
