package org.lifescope.rule;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the notation of a rule string, and words the refusal of those that cannot be run. */
final class RuleParser {
  private static final int LONGEST_QUOTE = 120;

  private RuleParser() {}

  static Rule parse(String text) {
    String tight = tighten(text);
    int colon = tight.indexOf(':');
    try {
      if (colon < 0) {
        return new Rule(transitions(tight), Grid.UNBOUNDED);
      }
      return new Rule(
          transitions(colon == 0 ? "B3/S23" : tight.substring(0, colon)),
          GridSuffix.parse(tight.substring(colon + 1)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "cannot run the rule \"" + printable(text.strip()) + "\": " + e.getMessage(), e);
    }
  }

  /** Drops the blanks that people put around separators. Others could hide a mistake. */
  private static String tighten(String text) {
    String stripped = text.replace('\u00a0', ' ').strip();
    return stripped.indexOf(' ') < 0
        ? stripped
        : stripped.replaceAll(" +", " ").replaceAll(" ?([/:,]) ?", "$1").replace(" S", "S");
  }

  private static Transitions transitions(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    Transitions common = BirthSurvival.parse(lower);
    return common != null ? common : uncommon(text, lower);
  }

  private static Transitions uncommon(String text, String lower) {
    String named = RuleNames.notationOf(text);
    if (named != null) {
      return transitions(named);
    }
    if (lower.matches("w\\d{1,9}")) {
      return Lookups.wolfram(Integer.parseInt(lower.substring(1)));
    }
    if (lower.matches(".+(history|super|investigator)")) {
      throw multiState("History, Super and Investigator rules");
    }
    if (lower.matches("map(.{6}|.{22}|.{86})(==)?/\\d{1,3}|g\\d+/?b\\d*.*s.*|b.*s.*g\\d+[vh]?")) {
      throw multiState("Generations rules");
    }
    if (lower.matches("map.{6,}")) {
      return Lookups.map(text.substring("MAP".length()));
    }
    Matcher generations = Pattern.compile("([^/]*/[^/]*)/[cg]?(\\d+)([vh]?)").matcher(lower);
    if (generations.matches()) {
      if (generations.group(2).equals("2")) {
        return transitions(generations.group(1) + generations.group(3));
      }
      throw multiState("Generations rules");
    }
    if (lower.matches("r\\d+,.*|r\\d+b\\d+t.*|\\d+(,\\d+){4}")) {
      throw new IllegalArgumentException("Larger than Life rules are not supported");
    }
    throw new IllegalArgumentException(
        "it is not a known name or a notation such as B3/S23, and rule tables are not supported");
  }

  private static IllegalArgumentException multiState(String family) {
    return new IllegalArgumentException(
        family + " have more than two states, and are not supported");
  }

  private static String printable(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return shown.replaceAll("\\p{C}", "?");
  }
}
