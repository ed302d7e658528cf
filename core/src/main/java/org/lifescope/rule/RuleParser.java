package org.lifescope.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.automata.HexagonalMaps;
import org.lifescope.rule.automata.VonNeumann;
import org.lifescope.text.Printable;

/**
 * Finds the notation of one rule string, and hands it to the class for that notation. Those classes
 * throw a bare reason, to which this one adds the rule as it was written.
 */
final class RuleParser {
  private static final int LONGEST_QUOTE = 120;

  private final String written;
  private final @Nullable RuleSource files;
  private final List<String> notices = new ArrayList<>();

  RuleParser(String written, @Nullable RuleSource files) {
    this.written = written;
    this.files = files;
  }

  Rule parse() {
    String text = withoutOptionalBlanks(written);
    int colon = text.indexOf(':');
    try {
      if (colon < 0) {
        return onGrid(definitionOrFile(text), Grid.UNBOUNDED);
      }
      return onGrid(
          definitionOrFile(colon == 0 ? "B3/S23" : text.substring(0, colon)),
          GridSuffix.parse(text.substring(colon + 1)));
    } catch (UnknownNameException e) {
      throw new UnknownNameException(refusal(e), e.nearestNames());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(refusal(e), e);
    }
  }

  private static Rule onGrid(Definition definition, Grid grid) {
    Rule rule = new Rule(definition, grid);
    rule.checkRunnable();
    return rule;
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

  /** A file is used for any text that is not built in, and wins over a name other than Life. */
  private Definition definitionOrFile(String text) {
    Definition builtIn;
    try {
      builtIn = definition(text);
    } catch (IllegalArgumentException e) {
      return fromFile(text).orElseThrow(() -> e);
    }
    return files != null && yieldsToFile(text) ? fromFile(text).orElse(builtIn) : builtIn;
  }

  private static boolean yieldsToFile(String builtIn) {
    return !builtIn.contains("/")
        && !builtIn.equalsIgnoreCase("Life")
        && RuleNames.notationOf(builtIn) != null;
  }

  /** Tells whether the text means a built-in rule even where a file has that name. */
  boolean isReserved() {
    String text = withoutOptionalBlanks(written);
    try {
      definition(text);
      return !yieldsToFile(text);
    } catch (IllegalArgumentException notBuiltIn) {
      return false;
    }
  }

  private Optional<Definition> fromFile(String name) {
    return files == null ? Optional.empty() : files.find(asWritten(name)).map(Definition::of);
  }

  /** Returns a file's name with the blanks that were dropped in case it was a notation. */
  private String asWritten(String name) {
    return written.contains(" ") ? written.split(":", -1)[0].strip() : name;
  }

  private Definition definition(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    BirthSurvival birthSurvival = BirthSurvival.parse(lower);
    return birthSurvival != null
        ? Definition.of(transitions(birthSurvival))
        : otherDefinition(text, lower);
  }

  private Transitions transitions(BirthSurvival birthSurvival) {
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

  /** Tries the names, the families of several states, and the rarer notations. */
  private Definition otherDefinition(String text, String lower) {
    String named = RuleNames.notationOf(text);
    if (named != null) {
      String others = RuleNames.otherMeanings(text);
      if (others != null) {
        noteDisagreement(named, others);
      }
      return definition(named);
    }
    if (lower.matches("w\\d{1,9}")) {
      return Definition.of(TableNotations.wolfram(Integer.parseInt(lower.substring(1))));
    }
    Definition multiState = multiState(text, lower);
    if (multiState != null) {
      return multiState;
    }
    // A word such as "Maple Leaf" is a name, unless it has the very shape of a MAP rule.
    if (text.matches("MAP.{6,}") || lower.matches("map(\\S{6}|\\S{22}|\\S{86})(==)?")) {
      return Definition.of(TableNotations.map(text.substring("MAP".length())));
    }
    if (lower.matches("r\\d+,.*|r\\d+b\\d+t.*|\\d+(,\\d+){4}")) {
      throw new IllegalArgumentException("Larger than Life rules are not supported");
    }
    throw unknownName(text);
  }

  private @Nullable Definition multiState(String text, String lower) {
    for (Family family : List.of(Family.HISTORY, Family.SUPER, Family.INVESTIGATOR)) {
      String suffix = Definition.suffixOf(family);
      if (lower.endsWith(suffix.toLowerCase(Locale.ROOT))) {
        String base = text.substring(0, text.length() - suffix.length()).strip();
        return Definition.suffixed(
            twoState(base.isEmpty() ? "Life" : HexagonalMaps.withOtherHexagonalOrder(base), suffix),
            family);
      }
    }
    VonNeumann vonNeumann = VonNeumann.named(text);
    if (vonNeumann != null) {
      return Definition.of(vonNeumann);
    }
    // The last slash of a plain MAP rule may be followed by digits too.
    boolean isPlainMap = lower.matches("map([^=]{6}|[^=]{22}|[^=]{86})");
    GenerationsSpelling generations = isPlainMap ? null : GenerationsSpelling.parse(text);
    if (generations == null) {
      return null;
    }
    if (generations.states() < 2 || generations.states() > 256) {
      throw new IllegalArgumentException(
          "a Generations rule has from 2 to 256 states, not " + generations.states());
    }
    Transitions base = twoState(generations.base(), "Generations");
    return generations.states() == 2
        ? Definition.of(base)
        : Definition.generations(base, generations.states());
  }

  /** Reads the base of a family's rule. One that has a suffix of its own is not looked into. */
  private Transitions twoState(String text, String family) {
    Definition base = text.matches("(?i).*(history|super|investigator)") ? null : definition(text);
    if (base == null || base.family() != Family.TWO_STATE) {
      throw new IllegalArgumentException(family + " can be built only on a two-state rule");
    }
    return base.base();
  }

  private void noteDisagreement(String taken, String others) {
    notices.add("the rule " + quote(written) + " was taken as " + taken + "; " + others);
  }

  private UnknownNameException unknownName(String name) {
    List<String> nearest = RuleNames.nearest(name);
    String searched =
        files == null
            ? ", and no rule file was looked for"
            : files
                .fileWithoutTransitions(name)
                .map(file -> ", and its rule in " + file + " has no @TABLE and no @TREE")
                .orElse(
                    ", and no rule file of that name was found "
                        + String.join(", or ", files.places()));
    return new UnknownNameException(
        "it is not a known name or a notation such as B3/S23"
            + Printable.blanked(searched)
            + (nearest.isEmpty() ? "" : "; nearest names: " + String.join(", ", nearest)),
        nearest);
  }

  private static String quote(String rule) {
    String text = rule.strip();
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return '"' + Printable.marked(shown) + '"';
  }
}
