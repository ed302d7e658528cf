package org.lifescope.analysis.search;

import java.math.BigInteger;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Family;
import org.lifescope.rule.automata.Markings;
import org.lifescope.rule.automata.Neighbourhood;

/**
 * Reduces a History or Super universe to what decides its live cells. That is the live cells alone,
 * under the base rule, unless there are boundary cells: those kill, so they stay. A universe of any
 * other family is left as it is.
 */
public final class LiveCells {
  private LiveCells() {}

  /** Returns the universe that a search should start from. */
  static Universe atStart(Universe start) {
    if (!start.rule().family().hasMarkings()) {
      return start;
    }
    Pattern boundaries = start.pattern().mapStates(state -> state == Markings.BOUNDARY ? 1 : 0);
    if (boundaries.isEmpty()) {
      return alone(start);
    }
    return mayHinderBirth(start, boundaries) ? start : withBoundaries(start);
  }

  /** Drops the markings that a step has made. */
  static Universe withBoundaries(Universe state) {
    return state.rule().family().hasMarkings()
        ? state.withPattern(
            state.pattern().mapStates(cell -> cell == Markings.BOUNDARY ? cell : cell % 2))
        : state;
  }

  /** Returns the cells that an answer speaks of. */
  public static Universe alone(Universe state) {
    return state.rule().family().hasMarkings()
        ? state.convertedTo(state.rule().inFamily(Family.TWO_STATE))
        : state;
  }

  /** Some dead states of Super cannot be born beside a boundary. They are gone after one step. */
  private static boolean mayHinderBirth(Universe start, Pattern boundaries) {
    Pattern hindered =
        start
            .pattern()
            .mapStates(state -> state % 2 == 0 && Markings.isErasedByBoundary(state) ? 1 : 0);
    if (hindered.isEmpty() || start.rule().grid().isBounded()) {
      return !hindered.isEmpty();
    }
    for (int cell = 0; cell < Neighbourhood.CELLS; cell++) {
      Pattern beside =
          boundaries.translate(BigInteger.valueOf(cell % 3 - 1), BigInteger.valueOf(cell / 3 - 1));
      if (!beside.intersect(hindered).isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
