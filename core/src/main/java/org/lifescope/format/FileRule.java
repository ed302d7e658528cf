package org.lifescope.format;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.rule.UnknownNameException;

/**
 * A rule as a file states it. History and Super rules add states that mark cells: the odd ones are
 * alive and the even ones dead, so they run as the two-state rule that they are built on.
 *
 * @param name as the file has it
 * @param rule under an unknown name, the stand-in or else Life, so that the cells can be read
 * @param notices where other programs read the rule differently
 * @param unknown null if the rule is known
 */
record FileRule(
    String name, Rule rule, int states, List<String> notices, @Nullable UnknownName unknown) {
  static final FileRule LIFE = new FileRule("B3/S23", Rule.LIFE, 2, List.of(), null);

  private static final int HISTORY_STATES = 7;
  private static final int SUPER_STATES = 26;
  private static final int MOST_WORDS_IN_NAME = 4;

  /**
   * Reads a rule, known or not. Throws {@link BadContent} for one that nothing can stand in for.
   */
  static FileRule parse(String text) {
    String name = text.strip();
    if (name.isEmpty()) {
      return LIFE;
    }
    int colon = Text.find(name, 0, ":");
    String family = name.substring(0, colon).strip();
    String grid = name.substring(colon);
    if (Text.endsWith(family, "History")) {
      return of(name, baseOf(family, "History"), grid, HISTORY_STATES);
    }
    if (Text.endsWith(family, "Super")) {
      return of(name, baseOf(family, "Super"), grid, SUPER_STATES);
    }
    return of(name, family, grid, 2);
  }

  private static FileRule of(String name, String base, String grid, int states) {
    try {
      String text = states == 2 ? name : withPlainHexagonalOrder(base) + grid;
      return new FileRule(name, Rule.parse(text), states, Rule.notices(text), null);
    } catch (UnknownNameException e) {
      UnknownName unknown = new UnknownName(base, e.nearestNames(), refusal(name, e));
      return new FileRule(name, lifeOn(grid, name), states, List.of(), unknown);
    } catch (IllegalArgumentException e) {
      throw new BadContent(refusal(name, e));
    }
  }

  private static Rule lifeOn(String grid, String name) {
    try {
      return Rule.parse(LIFE.name() + grid);
    } catch (IllegalArgumentException e) {
      throw new BadContent(refusal(name, e));
    }
  }

  /** Words the refusal of a part of a rule so that it quotes the whole, as the file has it. */
  private static String refusal(String name, IllegalArgumentException failure) {
    String message = String.valueOf(failure.getMessage());
    String reason = message.substring(message.lastIndexOf("\": ") + 1);
    return "cannot run the rule " + Text.quoteRule(name) + reason;
  }

  /** A suffix that stands alone is short for Life with that suffix. */
  private static String baseOf(String family, String suffix) {
    String base = family.substring(0, family.length() - suffix.length()).strip();
    return base.isEmpty() ? "Life" : base;
  }

  boolean isKnown() {
    return unknown == null;
  }

  /** Puts a rule in the place of an unknown name. The file's grid stays if that rule has none. */
  FileRule withStandIn(Rule standIn) {
    Rule taken = standIn.grid().isBounded() ? standIn : standIn.withGrid(rule.grid());
    return new FileRule(name, taken, states, notices, unknown);
  }

  FileRule withGrid(Grid grid) {
    return new FileRule(name, rule.withGrid(grid), states, notices, unknown);
  }

  /** Returns a rule that can be run, or null for any other text. */
  static @Nullable FileRule parseIfKnown(String text) {
    try {
      FileRule rule = parse(text);
      return rule.isKnown() ? rule : null;
    } catch (BadContent e) {
      return null;
    }
  }

  static boolean isRule(String text) {
    return parseIfKnown(text) != null;
  }

  /**
   * Tells a label's value that is a rule, runnable or not, from a remark about one. Several words
   * are a rule if they are a known name, or a few that come close to one.
   */
  static boolean isMeantAsRule(String text) {
    if (!text.contains(" ")) {
      return !text.isEmpty();
    }
    try {
      UnknownName unknown = parse(text).unknown();
      return unknown == null
          || (!unknown.nearestNames().isEmpty()
              && Text.split(text, " ").size() <= MOST_WORDS_IN_NAME);
    } catch (BadContent e) {
      return false;
    }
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

  /**
   * Saved files leave Life unstated when this finds nothing in their comments, and must go on
   * opening with no notice. So it must never find more: hexagonal letters and grids without a size
   * do not count.
   */
  private static boolean isOtherThanLife(String word) {
    if (!Text.startsWith(word, "B")
        || !Text.containsAny(word, Text.DIGITS)
        || !(word.contains("/S") || word.contains("/s"))
        || (word.contains(":")
            && !Text.containsAny(word.substring(word.length() - 1), "0123456789*"))
        || !isRule(word)) {
      return false;
    }
    Rule rule = parse(word).rule();
    return !rule.equals(Rule.LIFE) && !Text.containsAny(rule.toString(), "omp");
  }

  /** Golly indexes a hexagonal MAP with north and south exchanged in these rules. */
  private static String withPlainHexagonalOrder(String base) {
    if (!Text.startsWith(base, "MAP") || base.replace("=", "").length() != "MAP".length() + 22) {
      return base;
    }
    byte[] table =
        Base64.getDecoder().decode(Rule.parse(base).toString().substring("MAP".length()));
    byte[] plain = new byte[table.length];
    for (int index = 0; index < 8 * table.length; index++) {
      int moved = (index & 3) << 5 | (index & 0b11100) | index >> 5;
      plain[moved / 8] |= (byte) ((table[index / 8] << (index % 8) & 0x80) >> (moved % 8));
    }
    return "MAP" + Base64.getEncoder().encodeToString(plain);
  }
}
