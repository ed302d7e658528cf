package org.lifescope.rule;

import java.util.BitSet;
import org.lifescope.rule.automata.Neighbourhood;

/**
 * A two-state rule without its grid.
 *
 * @param notation the canonical string
 * @param alive the neighbourhoods whose centre is alive next, numbered as in {@link Rule#next}
 * @param neighbours the {@link Neighbourhood} bits of the cells that the notation looks at
 */
record Transitions(String notation, BitSet alive, int neighbours) {
  /** Under a B0 rule, states are relative to the background. */
  boolean isAliveNext(int cells, boolean oddGeneration) {
    boolean liveBackground = alternates() ? oddGeneration : alive.get(0);
    int background = liveBackground ? Neighbourhood.ALL : 0;
    return alive.get(cells ^ background) != alive.get(background);
  }

  boolean alternates() {
    return alive.get(0) && !alive.get(Neighbourhood.ALL);
  }
}
