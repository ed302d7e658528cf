package org.lifescope.format;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.Rule;

/**
 * A rule as a file states it. History and Super rules add states that mark cells: the odd ones are
 * alive and the even ones dead, so they run as the two-state rule that they are built on.
 *
 * @param name as the file has it
 */
record FileRule(String name, Rule rule, int states) {
  static final FileRule LIFE = new FileRule("B3/S23", Rule.LIFE, 2);

  private static final int HISTORY_STATES = 7;
  private static final int SUPER_STATES = 26;

  /** Reads a rule, or throws {@link BadContent} that names it. */
  static FileRule parse(String text) {
    String name = text.strip();
    int colon = Text.find(name, 0, ":");
    String family = name.substring(0, colon).strip().toLowerCase(Locale.ROOT);
    try {
      if (family.endsWith("history")) {
        return marked(name, family.length() - "history".length(), colon, HISTORY_STATES);
      }
      if (family.endsWith("super")) {
        return marked(name, family.length() - "super".length(), colon, SUPER_STATES);
      }
      return name.isEmpty() ? LIFE : new FileRule(name, Rule.parse(name), 2);
    } catch (IllegalArgumentException e) {
      throw new BadContent(String.valueOf(e.getMessage()));
    }
  }

  static boolean isRule(String text) {
    try {
      parse(text);
      return true;
    } catch (BadContent e) {
      return false;
    }
  }

  /** Tells a label's value that is a rule, runnable or not, from a remark about one. */
  static boolean isMeantAsRule(String text) {
    return !text.isEmpty() && (!text.contains(" ") || isRule(text));
  }

  /** Returns the first rule in B/S notation, other than Life, in a name or comment; or null. */
  static @Nullable String mentionedIn(Description description) {
    List<String> prose = new ArrayList<>(description.comments());
    prose.add(0, description.name());
    for (String line : prose) {
      for (String word : Text.split(line, " \t\r\n,;.=()[]\"")) {
        if (isOtherThanLife(word)) {
          return word;
        }
      }
    }
    return null;
  }

  /** Tells whether a file that leaves out its rule is read as meant, and with no notice. */
  static boolean goesWithoutSaying(Rule rule, Description description) {
    return rule.equals(Rule.LIFE) && mentionedIn(description) == null;
  }

  private static boolean isOtherThanLife(String word) {
    return Text.startsWith(word, "B")
        && Text.containsAny(word, Text.DIGITS)
        && (word.contains("/S") || word.contains("/s"))
        && isRule(word)
        && !parse(word).rule().equals(Rule.LIFE);
  }

  private static FileRule marked(String name, int suffix, int colon, int states) {
    try {
      String base = withPlainHexagonalOrder(name.substring(0, Math.min(suffix, colon)));
      return new FileRule(name, Rule.parse(base + name.substring(colon)), states);
    } catch (IllegalArgumentException e) {
      return new FileRule(name, Rule.parse(name), states); // Refuses it by its whole name.
    }
  }

  /** Golly indexes a hexagonal MAP with north and south exchanged in these rules. */
  private static String withPlainHexagonalOrder(String base) {
    if (!Text.startsWith(base, "MAP") || base.replace("=", "").length() != "MAP".length() + 22) {
      return base;
    }
    byte[] table = Base64.getDecoder().decode(base.substring("MAP".length()));
    byte[] plain = new byte[table.length];
    for (int index = 0; index < 8 * table.length; index++) {
      int moved = (index & 3) << 5 | (index & 0b11100) | index >> 5;
      plain[moved / 8] |= (byte) ((table[index / 8] << (index % 8) & 0x80) >> (moved % 8));
    }
    return "MAP" + Base64.getEncoder().encodeToString(plain);
  }
}
