package org.lifescope.format.common;

import static org.lifescope.format.io.Strings.DIGITS;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.Description;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.Strings;
import org.lifescope.rule.Family;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.rule.UnknownNameException;
import org.lifescope.rule.automata.HexagonalMaps;

/**
 * A rule as a file states it, before any rule file has been looked for. {@link StatedRule} does
 * that, once the whole pattern has been read.
 *
 * @param name as the file has it
 * @param rule with the file's grid; for History and Super it is the base, and if unknown it is Life
 * @param markings History or Super if the name ends so, and otherwise null
 * @param notices where other programs read the rule differently
 * @param unknown null if the rule is built in
 */
public record FileRule(
    String name,
    Rule rule,
    @Nullable Family markings,
    List<String> notices,
    @Nullable UnknownName unknown) {
  public static final FileRule LIFE = new FileRule("B3/S23", Rule.LIFE, null, List.of(), null);

  private static final int MOST_WORDS_IN_NAME = 4;

  /** A name that is not built in, without its grid or a History or Super suffix. */
  public record UnknownName(String name, List<String> nearestNames) {}

  /** Reads a rule, known or not. Throws {@link ContentException} if it can be no file's name. */
  public static FileRule parse(String text) {
    String name = text.strip();
    if (name.isEmpty()) {
      return LIFE;
    }
    int colon = Strings.find(name, 0, ":");
    String family = name.substring(0, colon).strip();
    String grid = name.substring(colon);
    if (Strings.endsWith(family, "History")) {
      return of(name, baseOf(family, "History"), grid, Family.HISTORY);
    }
    if (Strings.endsWith(family, "Super")) {
      return of(name, baseOf(family, "Super"), grid, Family.SUPER);
    }
    return of(name, family, grid, null);
  }

  private static FileRule of(String name, String base, String grid, @Nullable Family markings) {
    try {
      String text = markings == null ? name : HexagonalMaps.withOtherHexagonalOrder(base) + grid;
      Rule rule = Rule.parse(text);
      if (markings != null && rule.family() != Family.TWO_STATE) {
        rule = Rule.parse(name); // This refuses it, with the reason.
      }
      return new FileRule(name, rule, markings, Rule.notices(text), null);
    } catch (UnknownNameException e) {
      return new FileRule(
          name, lifeOn(grid, name), markings, List.of(), new UnknownName(base, e.nearestNames()));
    } catch (IllegalArgumentException e) {
      if (Strings.containsAny(base, "/, ")) {
        throw new ContentException(refusal(name, e));
      }
      return new FileRule(
          name, lifeOn(grid, name), markings, List.of(), new UnknownName(base, List.of()));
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
  static String refusal(String name, IllegalArgumentException failure) {
    String message = String.valueOf(failure.getMessage());
    String reason = message.substring(message.indexOf("\": ") + 1);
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

  /** Returns the name with the grid that the rule now has. */
  String text() {
    return name.substring(0, Strings.find(name, 0, ":")) + rule.grid();
  }

  FileRule withGrid(Grid grid) {
    return new FileRule(name, rule.withGrid(grid), markings, notices, unknown);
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
    return rule.family() == Family.TWO_STATE
        && !rule.equals(Rule.LIFE)
        && !Strings.containsAny(rule.toString(), "omp");
  }
}
