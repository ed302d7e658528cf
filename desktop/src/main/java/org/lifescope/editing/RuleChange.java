package org.lifescope.editing;

import java.math.BigInteger;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;

/**
 * What a change of rule and grid would do to a pattern, so that the user can be asked first.
 *
 * @param converted the pattern in the states of the new rule
 * @param placed that, moved onto the new grid if it stuck out
 */
public record RuleChange(Rule rule, Pattern before, Pattern converted, Pattern placed) {
  public static RuleChange of(Rule rule, Universe universe) {
    Pattern converted = universe.convertedTo(rule).pattern();
    return new RuleChange(
        rule, universe.pattern(), converted, GridFit.movedOnto(rule.grid(), converted));
  }

  /** Counts the cells whose states the new rule lacks, or uses for something else. */
  public BigInteger convertedCells() {
    return before.xor(converted).population();
  }

  /** Counts the cells that the new grid cannot hold. */
  public BigInteger droppedCells() {
    return GridFit.countOutside(rule.grid(), placed);
  }

  public boolean movesPattern() {
    return !placed.equals(converted);
  }
}
