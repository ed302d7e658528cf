package org.lifescope.rule.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an @TABLE section: three settings, and then variables and transitions in any order. */
final class TableParser {
  private static final int MOST_STATES_AS_DIGITS = 10;

  private final Map<String, StateSet> variables = new HashMap<>();
  private final Map<RuleLine, Transition> transitions = new LinkedHashMap<>();
  private StateSet[] plainStates = {};
  private @Nullable TableShape shape;
  private String symmetry = "";

  private TableParser() {}

  /** Reads the lines below a heading, none of them blank or a comment. */
  static RuleTable parse(RuleLine heading, List<RuleLine> lines) {
    TableParser parser = new TableParser();
    lines.forEach(parser::read);
    return new RuleTable(
        parser.settledShape(heading), parser.symmetry, parser.plainStates, parser.transitions);
  }

  private void read(RuleLine line) {
    String content = line.content();
    int colon = content.indexOf(':');
    if (content.regionMatches(true, 0, "var ", 0, 4)
        || content.regionMatches(true, 0, "var\t", 0, 4)) {
      settledShape(line);
      readVariable(line, RuleLine.words(content.substring(4), "={},"));
    } else if (colon >= 0 && content.lastIndexOf(',', colon) < 0) {
      readSetting(line, content.substring(0, colon).strip(), content.substring(colon + 1).strip());
    } else {
      readTransition(line, settledShape(line).inputs() + 1);
    }
  }

  private void readSetting(RuleLine line, String key, String value) {
    switch (key.toLowerCase(Locale.ROOT)) {
      case "n_states" -> readStates(line, line.statesOf(value));
      case "neighborhood" -> readShape(line, value);
      case "symmetries" -> readSymmetry(line, value);
      default ->
          throw line.fault(RuleLine.quote(key) + " is not n_states, neighborhood or symmetries");
    }
  }

  private void readStates(RuleLine line, int states) {
    if (states != plainStates.length) {
      checkNothingIsDeclared(line, "n_states");
      plainStates = new StateSet[states];
      Arrays.setAll(plainStates, state -> new StateSet("", state));
    }
  }

  private void readShape(RuleLine line, String value) {
    for (TableShape named : TableShape.values()) {
      if (named.word.equalsIgnoreCase(value)) {
        if (named != shape) {
          checkNothingIsDeclared(line, "neighborhood");
          shape = named;
          symmetry = "";
        }
        return;
      }
    }
    throw line.fault(
        "the neighborhood "
            + RuleLine.quote(value)
            + " is not Moore, vonNeumann, hexagonal or oneDimensional");
  }

  private void readSymmetry(RuleLine line, String value) {
    if (shape == null) {
      throw line.fault("neighborhood: must come before symmetries:");
    }
    symmetry = value.toLowerCase(Locale.ROOT);
    if (!shape.symmetries.contains(symmetry)) {
      throw line.fault(
          "the symmetries of "
              + shape.word
              + " are "
              + String.join(", ", shape.symmetries)
              + ", and not "
              + RuleLine.quote(value));
    }
  }

  private void checkNothingIsDeclared(RuleLine line, String key) {
    if (!variables.isEmpty() || !transitions.isEmpty()) {
      throw line.fault(key + " cannot change after the first variable or transition");
    }
  }

  /** Returns the shape, given that a line needs all three settings. */
  private TableShape settledShape(RuleLine line) {
    if (plainStates.length == 0 || shape == null || symmetry.isEmpty()) {
      String missing =
          plainStates.length == 0 ? "n_states" : shape == null ? "neighborhood" : "symmetries";
      throw line.fault(
          "the table must state " + missing + ": before its variables and transitions");
    }
    return shape;
  }

  private void readVariable(RuleLine line, List<String> words) {
    if (words.size() < 2) {
      throw line.fault("a variable needs a name and values, as in var a={0,1}");
    }
    int[] values =
        words.subList(1, words.size()).stream()
            .flatMapToInt(word -> Arrays.stream(entryOf(line, word).values))
            .distinct()
            .toArray();
    variables.put(words.get(0), new StateSet(words.get(0), values));
  }

  private void readTransition(RuleLine line, int needed) {
    List<String> words = wordsOfTransition(line);
    if (words.size() < needed) {
      throw line.fault(
          "the transition has "
              + words.size()
              + " entries, and needs "
              + needed
              + " (the cell, its neighbours and the result): "
              + RuleLine.quote(line.content()));
    }
    List<StateSet> entries = new ArrayList<>();
    for (String word : words.subList(0, needed)) {
      entries.add(entryOf(line, word));
    }
    Transition transition = new Transition(entries);
    if (!transition.hasDefiniteResult()) {
      throw line.fault(
          "the result "
              + RuleLine.quote(words.get(needed - 1))
              + " has several values, and is not among the inputs");
    }
    transitions.put(line, transition);
  }

  /** A small table with no variables may run its digits together, as in 010002. */
  private List<String> wordsOfTransition(RuleLine line) {
    List<String> words = RuleLine.words(line.content(), ",");
    boolean isDigits =
        plainStates.length <= MOST_STATES_AS_DIGITS
            && variables.isEmpty()
            && !line.content().contains(",")
            && words.get(0).length() > 1;
    return isDigits ? List.of(words.get(0).split("")) : words;
  }

  /** A variable whose name is a number hides that state. */
  private StateSet entryOf(RuleLine line, String word) {
    StateSet variable = variables.get(word);
    if (variable != null) {
      return variable;
    }
    int state = RuleLine.numberOf(word);
    if (state >= plainStates.length) {
      throw line.fault("there is no state " + state + ", since n_states is " + plainStates.length);
    }
    if (state < 0) {
      throw line.fault(
          word.startsWith("{")
              ? "a set in a transition must first be declared, as in var a={0,1}"
              : RuleLine.quote(word) + " is not a state, or a variable declared above");
    }
    return plainStates[state];
  }
}
