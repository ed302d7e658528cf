package org.lifescope.pattern;

import java.math.BigInteger;
import org.lifescope.rule.Rule;

/** A pattern under a rule at a generation: all that decides its future. */
public record Universe(Pattern pattern, Rule rule, BigInteger generation) {
  /** Returns the pattern under Conway's rule at generation 0. */
  public static Universe of(Pattern pattern) {
    return new Universe(pattern, Rule.LIFE, BigInteger.ZERO);
  }

  public Universe withPattern(Pattern pattern) {
    return new Universe(pattern, rule, generation);
  }

  /** Changes the rule, and gives the cells the states that {@link Rule#stateFrom} gives. */
  public Universe convertedTo(Rule newRule) {
    return new Universe(
        pattern.mapStates(state -> newRule.stateFrom(rule, state)), newRule, generation);
  }

  /** Changes the rule and no cell. An engine refuses a cell in a state that the rule lacks. */
  public Universe withRule(Rule rule) {
    return new Universe(pattern, rule, generation);
  }

  public Universe withGeneration(BigInteger generation) {
    return new Universe(pattern, rule, generation);
  }
}
