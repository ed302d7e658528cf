package org.lifescope.rule.automata;

import static org.lifescope.rule.automata.Neighbourhood.CENTRE;
import static org.lifescope.rule.automata.Neighbourhood.cellsIn;
import static org.lifescope.rule.automata.Neighbourhood.setOf;
import static org.lifescope.rule.automata.Neighbourhood.stateAt;
import static org.lifescope.rule.automata.Neighbourhood.statesAmong;

import java.util.function.IntPredicate;

/**
 * A two-state rule among fixed cells that kill, give birth, or pretend to be alive.
 *
 * @param isAliveNext the base rule, which takes the {@link Neighbourhood} bits of the live cells
 */
public record Investigator(IntPredicate isAliveNext, int neighbours) implements Automaton {
  private static final int KILLING = setOf(2, 3, 6, 7, 14, 16);
  private static final int GIVING_BIRTH = setOf(8, 9, 12, 13, 14);
  private static final int BARREN_ALONE = setOf(15, 16);
  private static final int ALIVE = setOf(1, 2, 4, 6, 8, 10, 12, 15, 16);
  private static final int ALIVE_TO_DEAD_CELL = ALIVE | setOf(17, 19);
  private static final int ALIVE_TO_LIVE_CELL = ALIVE | setOf(18, 20);

  @Override
  public int states() {
    return 21;
  }

  @Override
  public int next(int[] cells) {
    int state = stateAt(cells, CENTRE);
    return switch (state) {
      case 0 -> isBorn(cells) ? 1 : 0;
      case 1 -> survives(cells) ? 1 : 0;
      case 6, 10, 12, 19 -> state + 1;
      case 7, 11, 13, 20 -> state - 1;
      default -> state;
    };
  }

  private boolean isBorn(int[] cells) {
    int around = statesAmong(cells, neighbours);
    if ((around & GIVING_BIRTH) != 0) {
      return true;
    }
    boolean isBarren = (around & BARREN_ALONE) != 0 && (around & setOf(1)) == 0;
    return !isBarren && isAliveNext.test(cellsIn(cells, ALIVE_TO_DEAD_CELL));
  }

  private boolean survives(int[] cells) {
    return (statesAmong(cells, neighbours) & KILLING) == 0
        && isAliveNext.test(cellsIn(cells, ALIVE_TO_LIVE_CELL));
  }
}
