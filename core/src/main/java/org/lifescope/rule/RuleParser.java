package org.lifescope.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifescope.text.Printable;

/**
 * Finds the notation of one rule string, and hands it to the class for that notation. Those classes
 * throw a bare reason, to which this one adds the rule as it was written.
 */
final class RuleParser {
  private static final int LONGEST_QUOTE = 120;

  private final String written;
  private final List<String> notices = new ArrayList<>();

  RuleParser(String written) {
    this.written = written;
  }

  Rule parse() {
    String text = withoutOptionalBlanks(written);
    int colon = text.indexOf(':');
    try {
      if (colon < 0) {
        return new Rule(transitions(text), Grid.UNBOUNDED);
      }
      return new Rule(
          transitions(colon == 0 ? "B3/S23" : text.substring(0, colon)),
          GridSuffix.parse(text.substring(colon + 1)));
    } catch (UnknownNameException e) {
      throw new UnknownNameException(refusal(e), e.nearestNames());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(refusal(e), e);
    }
  }

  /** Returns where other programs read the string differently, once it has been parsed. */
  List<String> notices() {
    return List.copyOf(notices);
  }

  private String refusal(IllegalArgumentException reason) {
    return "cannot run the rule " + quote(written) + ": " + reason.getMessage();
  }

  /** Drops the blanks that people put around separators. Others could hide a mistake. */
  private static String withoutOptionalBlanks(String text) {
    String stripped = text.replace('\u00a0', ' ').strip();
    return stripped.indexOf(' ') < 0
        ? stripped
        : stripped.replaceAll(" +", " ").replaceAll(" ?([/:,]) ?", "$1").replace(" S", "S");
  }

  private Transitions transitions(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    BirthSurvival birthSurvival = BirthSurvival.parse(lower);
    if (birthSurvival == null) {
      return otherTransitions(text, lower);
    }
    Transitions transitions = birthSurvival.transitions();
    String inGolly = birthSurvival.notationInGolly();
    if (!inGolly.equals(transitions.notation())) {
      noteDisagreement(transitions.notation(), "Golly reads it as " + inGolly);
    } else if (!birthSurvival.notationSavedByGolly().equals(inGolly)) {
      noteDisagreement(
          inGolly, "Golly runs that too, but saves it as " + birthSurvival.notationSavedByGolly());
    }
    return transitions;
  }

  /** Tries the names and the rarer notations, and refuses those for several states by family. */
  private Transitions otherTransitions(String text, String lower) {
    String named = RuleNames.notationOf(text);
    if (named != null) {
      String others = RuleNames.otherMeanings(text);
      if (others != null) {
        noteDisagreement(named, others);
      }
      return transitions(named);
    }
    if (lower.matches("w\\d{1,9}")) {
      return TableNotations.wolfram(Integer.parseInt(lower.substring(1)));
    }
    if (lower.matches(".*(history|super|investigator)")) {
      throw multiState("History, Super and Investigator rules");
    }
    if (lower.matches("map(.{6}|.{22}|.{86})(==)?/\\d{1,3}|g\\d+/?b\\d*.*s.*|b.*s.*g\\d+[vh]?")) {
      throw multiState("Generations rules");
    }
    // A word such as "Maple Leaf" is a name, unless it has the very shape of a MAP rule.
    if (text.matches("MAP.{6,}") || lower.matches("map(\\S{6}|\\S{22}|\\S{86})(==)?")) {
      return TableNotations.map(text.substring("MAP".length()));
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
    throw unknownName(text);
  }

  private void noteDisagreement(String taken, String others) {
    notices.add("the rule " + quote(written) + " was taken as " + taken + "; " + others);
  }

  private static UnknownNameException unknownName(String name) {
    List<String> nearest = RuleNames.nearest(name);
    return new UnknownNameException(
        "it is not a known name or a notation such as B3/S23, and rule tables are not supported"
            + (nearest.isEmpty() ? "" : "; nearest names: " + String.join(", ", nearest)),
        nearest);
  }

  private static IllegalArgumentException multiState(String family) {
    return new IllegalArgumentException(
        family + " have more than two states, and are not supported");
  }

  private static String quote(String rule) {
    String text = rule.strip();
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return '"' + Printable.marked(shown) + '"';
  }
}
