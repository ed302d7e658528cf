package org.lifescope.session;

import java.math.BigInteger;
import org.lifescope.pattern.Pattern;
import org.lifescope.rule.Rule;

/**
 * What a change of rule and grid would do to a pattern, so that the user can be asked first.
 *
 * @param placed the pattern, moved onto the new grid if it stuck out
 */
public record RuleChange(Rule rule, Pattern before, Pattern placed) {
  public static RuleChange of(Rule rule, Pattern pattern) {
    return new RuleChange(rule, pattern, GridFit.movedOnto(rule.grid(), pattern));
  }

  /** Counts the cells that the new grid cannot hold. */
  public BigInteger droppedCells() {
    return GridFit.countOutside(rule.grid(), placed);
  }

  public boolean movesPattern() {
    return !placed.equals(before);
  }
}
