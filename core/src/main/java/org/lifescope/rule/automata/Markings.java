package org.lifescope.rule.automata;

import static org.lifescope.rule.automata.Neighbourhood.CENTRE;
import static org.lifescope.rule.automata.Neighbourhood.cellsIn;
import static org.lifescope.rule.automata.Neighbourhood.stateAt;
import static org.lifescope.rule.automata.Neighbourhood.statesAmong;

import java.util.function.IntPredicate;

/**
 * The Super rules, and the History rules, which are their states 0 to 6. The base rule sees the odd
 * states as alive, and the rest is markings. Only the boundary changes who lives: it kills.
 *
 * @param isAliveNext the base rule, which takes the {@link Neighbourhood} bits of the live cells
 */
public record Markings(IntPredicate isAliveNext, int neighbours, int states) implements Automaton {
  public static final int HISTORY_STATES = 7;
  public static final int SUPER_STATES = 26;
  public static final int BOUNDARY = 6;

  /** The live states from this one up leave no trail. */
  private static final int FIRST_WITHOUT_TRAIL = 13;

  private static final int ODD = 0xAAAAAAAA;
  private static final int WITHOUT_TRAIL = -1 << FIRST_WITHOUT_TRAIL;

  /** Returns the state of a History rule that stands for one of a Super rule. */
  public static int inHistory(int state) {
    return switch (state) {
      case 7 -> 3;
      case 8 -> 4;
      case 10, 12 -> 2;
      default -> state <= BOUNDARY ? state : state % 2;
    };
  }

  /** Tells whether a cell in this state becomes 0 beside a boundary, whatever else is there. */
  public static boolean isErasedByBoundary(int state) {
    return state == 7 || state == 8 || state >= FIRST_WITHOUT_TRAIL;
  }

  @Override
  public int next(int[] cells) {
    int state = stateAt(cells, CENTRE);
    int around = statesAmong(cells, neighbours);
    boolean isByBoundary = has(around, BOUNDARY);
    if (state == BOUNDARY) {
      return BOUNDARY;
    }
    if (isByBoundary && isErasedByBoundary(state)) {
      return 0;
    }
    boolean lives = isAliveNext.test(cellsIn(cells, ODD));
    if (state % 2 == 1) {
      return lives && !isByBoundary ? state : afterDeath(state);
    }
    if (lives) {
      return state == 4 || state == 8 ? state - 1 : bornOf(around & ODD);
    }
    return whileDead(state, around);
  }

  private static int afterDeath(int state) {
    if (state >= FIRST_WITHOUT_TRAIL) {
      return 0;
    }
    return state == 5 ? 4 : state + 1;
  }

  /** A new cell takes the colour of its parents where they agree, apart from some marked ones. */
  private static int bornOf(int parents) {
    int highest = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(parents);
    int others = parents ^ Integer.highestOneBit(parents);
    int tolerated = 1 << (highest >= FIRST_WITHOUT_TRAIL ? 3 : 7);
    if (highest >= 9 && (others & ~tolerated) == 0) {
      return highest;
    }
    return (parents & ~WITHOUT_TRAIL & ~(1 << 7)) == 0 ? FIRST_WITHOUT_TRAIL : 1;
  }

  /** The even states from 14 up are labels, which a passing live cell erases or recolours. */
  private static int whileDead(int state, int around) {
    boolean isDisturbed = (around & ODD) != 0 || has(around, 14);
    return switch (state) {
      case 14 -> 0;
      case 16 -> isDisturbed ? 14 : state;
      case 24 -> isDisturbed || has(around, 18) ? 18 : state;
      case 18 -> has(around, 22) ? 22 : state;
      case 20, 22 -> has(around, state - 2) ? state - 2 : state;
      default -> state;
    };
  }

  private static boolean has(int set, int state) {
    return (set >> state & 1) != 0;
  }
}
