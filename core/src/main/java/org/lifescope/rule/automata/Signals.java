package org.lifescope.rule.automata;

import static org.lifescope.rule.automata.Neighbourhood.CENTRE;
import static org.lifescope.rule.automata.Neighbourhood.E;
import static org.lifescope.rule.automata.Neighbourhood.N;
import static org.lifescope.rule.automata.Neighbourhood.S;
import static org.lifescope.rule.automata.Neighbourhood.W;
import static org.lifescope.rule.automata.Neighbourhood.stateAt;

/**
 * What reaches a cell from its four neighbours under one of {@link VonNeumann von Neumann's rules}.
 *
 * <p>A <i>direction</i> is 0 for east, 1 for north, 2 for west or 3 for south, and a set of
 * <i>sides</i> has a bit for each. An <i>input</i> is an arrow that points at the cell, and an
 * <i>output</i> is any other arrow beside it. An arrow's <i>front</i> is the cell that it points
 * at.
 */
final class Signals {
  // The first state of each kind. An arrow adds its direction, and EXCITED if it is.
  static final int ORDINARY = 9;
  static final int SPECIAL = 17;
  static final int CONFLUENT = 25;
  static final int CROSSING = 29;
  static final int EXCITED = 4;

  static final int HORIZONTAL = 0b0101;
  static final int VERTICAL = 0b1010;

  private static final int[] SIDES = {E, N, W, S};

  final int state;

  // Sets of sides.
  final int ordinaryInputs;
  final int specialInputs;
  final int excitedInputs;
  final int outputs;

  private final int[] cells;

  Signals(int[] cells) {
    this.cells = cells;
    state = stateAt(cells, CENTRE);
    int ordinary = 0;
    int special = 0;
    int excited = 0;
    int others = 0;
    for (int side = 0; side < SIDES.length; side++) {
      int arrow = neighbour(side);
      if (isArrow(arrow) && direction(arrow) != (side + 2) % 4) {
        others |= 1 << side;
      } else if (isArrow(arrow) && !isFrontOfSameKind(side)) {
        ordinary |= isSpecial(arrow) ? 0 : 1 << side;
        special |= isSpecial(arrow) ? 1 << side : 0;
        excited |= isExcited(arrow) ? 1 << side : 0;
      }
    }
    ordinaryInputs = ordinary;
    specialInputs = special;
    excitedInputs = excited;
    outputs = others;
  }

  static boolean isArrow(int state) {
    return state >= ORDINARY && state < CONFLUENT;
  }

  static boolean isSpecial(int arrow) {
    return arrow >= SPECIAL;
  }

  static boolean isExcited(int arrow) {
    return ((arrow - ORDINARY) & EXCITED) != 0;
  }

  static int direction(int arrow) {
    return (arrow - ORDINARY) % 4;
  }

  /** Returns the quiet arrow of a kind, for a direction that may have gone round. */
  static int arrow(int kind, int direction) {
    return kind + direction % 4;
  }

  int neighbour(int side) {
    return stateAt(cells, SIDES[side]);
  }

  /** Tells whether an excited ordinary arrow points here. */
  boolean hasOrdinary() {
    return (excitedInputs & ordinaryInputs) != 0;
  }

  boolean hasSpecial() {
    return (excitedInputs & specialInputs) != 0;
  }

  /** Tells whether a confluent fires into this arrow, from any side but its front. */
  boolean isFed() {
    for (int side = 0; side < SIDES.length; side++) {
      int source = neighbour(side);
      boolean fires = source == 27 || source == 28 || source == 31 || source == CROSSING + side % 2;
      if (fires && side != direction(state)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the confluent that carries the excited ordinary inputs across it, each on its axis. */
  int crossing() {
    int excited = excitedInputs & ordinaryInputs;
    int axes = ((excited & HORIZONTAL) != 0 ? 1 : 0) + ((excited & VERTICAL) != 0 ? 2 : 0);
    return axes == 0 ? CONFLUENT : CROSSING + axes - 1;
  }

  private boolean isFrontOfSameKind(int side) {
    return isArrow(state)
        && side == direction(state)
        && isSpecial(state) == isSpecial(neighbour(side));
  }
}
