package org.lifescope.rule.automata;

import static org.lifescope.rule.automata.Neighbourhood.CENTRE;
import static org.lifescope.rule.automata.Neighbourhood.cellsIn;
import static org.lifescope.rule.automata.Neighbourhood.setOf;
import static org.lifescope.rule.automata.Neighbourhood.stateAt;

import java.util.function.IntPredicate;

/**
 * A two-state rule whose cells die slowly. Only state 1 counts as alive, and only state 0 can be
 * born. A cell that does not survive goes through each higher state in turn, and then to 0.
 *
 * @param isAliveNext the base rule, which takes the {@link Neighbourhood} bits of the live cells
 */
public record Generations(IntPredicate isAliveNext, int neighbours, int states)
    implements Automaton {
  private static final int ALIVE = setOf(1);

  @Override
  public int next(int[] cells) {
    int state = stateAt(cells, CENTRE);
    if (state <= 1 && isAliveNext.test(cellsIn(cells, ALIVE))) {
      return 1;
    }
    return state == 0 ? 0 : (state + 1) % states;
  }
}
