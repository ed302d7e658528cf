package org.lifescope.format.common;

import static org.lifescope.format.io.Strings.DIGITS;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.Description;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.Strings;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.rule.UnknownNameException;

/**
 * A rule as a file states it. History and Super rules add states that mark cells: the odd ones are
 * alive and the even ones dead, so they run as the two-state rule that they are built on.
 *
 * @param name as the file has it
 * @param rule the two-state rule to run; for an unknown name it is the stand-in, or else Life
 * @param notices where other programs read the rule differently
 * @param unknown null if the rule is known
 */
public record FileRule(
    String name, Rule rule, int states, List<String> notices, @Nullable UnknownName unknown) {
  public static final FileRule LIFE = new FileRule("B3/S23", Rule.LIFE, 2, List.of(), null);

  private static final int HISTORY_STATES = 7;
  private static final int SUPER_STATES = 26;
  private static final int MOST_WORDS_IN_NAME = 4;

  /** A name that is not known, with the message to give if no rule stands in for it. */
  public record UnknownName(String name, List<String> nearestNames, String refusal) {}

  /** Reads a rule, known or not. Throws {@link ContentException} if nothing can stand in for it. */
  public static FileRule parse(String text) {
    String name = text.strip();
    if (name.isEmpty()) {
      return LIFE;
    }
    int colon = Strings.find(name, 0, ":");
    String family = name.substring(0, colon).strip();
    String grid = name.substring(colon);
    if (Strings.endsWith(family, "History")) {
      return of(name, baseOf(family, "History"), grid, HISTORY_STATES);
    }
    if (Strings.endsWith(family, "Super")) {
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
      throw new ContentException(refusal(name, e));
    }
  }

  private static Rule lifeOn(String grid, String name) {
    try {
      return Rule.parse(LIFE.name() + grid);
    } catch (IllegalArgumentException e) {
      throw new ContentException(refusal(name, e));
    }
  }

  /** Rewrites the parser's message so that it quotes the whole rule, as the file has it. */
  private static String refusal(String name, IllegalArgumentException failure) {
    String message = String.valueOf(failure.getMessage());
    String reason = message.substring(message.lastIndexOf("\": ") + 1);
    return "cannot run the rule " + Strings.quoteRule(name) + reason;
  }

  /** A suffix that stands alone is short for Life with that suffix. */
  private static String baseOf(String family, String suffix) {
    String base = family.substring(0, family.length() - suffix.length()).strip();
    return base.isEmpty() ? "Life" : base;
  }

  public boolean isKnown() {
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
  public static @Nullable FileRule parseIfKnown(String text) {
    try {
      FileRule rule = parse(text);
      return rule.isKnown() ? rule : null;
    } catch (ContentException e) {
      return null;
    }
  }

  static boolean isRule(String text) {
    return parseIfKnown(text) != null;
  }

  /**
   * Tells whether the value of a label is a rule, runnable or not, rather than a remark. One word
   * always is. Several are if they make a known name, or are few and come close to one.
   */
  public static boolean isMeantAsRule(String text) {
    if (!text.contains(" ")) {
      return !text.isEmpty();
    }
    try {
      UnknownName unknown = parse(text).unknown();
      return unknown == null
          || (!unknown.nearestNames().isEmpty()
              && Strings.split(text, " ").size() <= MOST_WORDS_IN_NAME);
    } catch (ContentException e) {
      return false;
    }
  }

  /** Returns the first rule in B/S notation, other than Life, in a name or comment; or null. */
  static @Nullable String mentionedIn(Description description) {
    List<String> prose = new ArrayList<>(description.comments());
    prose.add(0, description.name());
    for (String line : prose) {
      for (String word : Strings.split(line, " \t\r\n,;.=()[]\"")) {
        if (isOtherThanLife(word)) {
          return word;
        }
      }
    }
    return null;
  }

  /** Tells whether a file that leaves out this rule is read back rightly, and with no notice. */
  public static boolean mayBeOmitted(Rule rule, Description description) {
    return rule.equals(Rule.LIFE) && mentionedIn(description) == null;
  }

  /**
   * Files that are already saved leave Life unstated where this found nothing in their comments,
   * and they must go on opening with no notice. So this must never accept more than it does now,
   * such as hexagonal letters or a grid without a size.
   */
  private static boolean isOtherThanLife(String word) {
    if (!Strings.startsWith(word, "B")
        || !Strings.containsAny(word, DIGITS)
        || !(word.contains("/S") || word.contains("/s"))
        || (word.contains(":")
            && !Strings.containsAny(word.substring(word.length() - 1), "0123456789*"))
        || !isRule(word)) {
      return false;
    }
    Rule rule = parse(word).rule();
    return !rule.equals(Rule.LIFE) && !Strings.containsAny(rule.toString(), "omp");
  }

  /**
   * In History and Super rules, Golly exchanges north and south in a hexagonal MAP. Undoes that.
   */
  private static String withPlainHexagonalOrder(String base) {
    if (!Strings.startsWith(base, "MAP") || base.replace("=", "").length() != "MAP".length() + 22) {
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
