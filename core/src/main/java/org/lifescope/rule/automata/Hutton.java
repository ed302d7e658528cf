package org.lifescope.rule.automata;

import static org.lifescope.rule.automata.Signals.CONFLUENT;
import static org.lifescope.rule.automata.Signals.EXCITED;
import static org.lifescope.rule.automata.Signals.ORDINARY;
import static org.lifescope.rule.automata.Signals.SPECIAL;
import static org.lifescope.rule.automata.Signals.arrow;
import static org.lifescope.rule.automata.Signals.direction;
import static org.lifescope.rule.automata.Signals.isExcited;

/**
 * The cells of Hutton32 other than confluents. What is built depends on the direction of the arrow
 * that builds it, and that arrow reacts to what is being built, so that an arm extends and
 * retracts.
 */
final class Hutton {
  private static final int[] BUILT_BY_SILENCE = {0, 2, 4, 6, 8, 7, 17, 15, 8};

  /** Among excited inputs, the first from the west, south, east and north is the builder. */
  private static final int[] BUILDER_SIDES = {2, 3, 0, 1};

  private Hutton() {}

  static int next(Signals signals) {
    if (signals.state < ORDINARY) {
      return nextUnderConstruction(signals);
    }
    int front = signals.neighbour(direction(signals.state));
    return signals.state < SPECIAL ? nextOfOrdinary(signals, front) : nextOfSpecial(signals, front);
  }

  private static int nextUnderConstruction(Signals signals) {
    for (int side : BUILDER_SIDES) {
      if ((signals.excitedInputs >> side & 1) != 0) {
        int builder = signals.neighbour(side);
        return signals.hasOrdinary()
            ? builtByOrdinary(signals.state, builder)
            : builtBySpecial(signals.state, direction(builder));
      }
    }
    return BUILT_BY_SILENCE[signals.state];
  }

  private static int builtByOrdinary(int state, int builder) {
    return switch (state) {
      case 4 -> arrow(ORDINARY, direction(builder) + 2);
      case 5 -> builder + 4;
      case 6 -> arrow(SPECIAL, direction(builder) + 2);
      case 7 -> CONFLUENT;
      case 8 -> arrow(ORDINARY, direction(builder) + 1);
      default -> 2 * state + 1;
    };
  }

  private static int builtBySpecial(int state, int direction) {
    return switch (state) {
      case 0, 8 -> arrow(ORDINARY, direction);
      case 5 -> arrow(ORDINARY, direction + 3);
      case 6 -> arrow(SPECIAL, direction + 1);
      case 7 -> arrow(SPECIAL, direction + 3);
      default -> 2 * state;
    };
  }

  private static int nextOfOrdinary(Signals signals, int front) {
    int direction = direction(signals.state);
    boolean isExcited = isExcited(signals.state);
    if (signals.hasSpecial()) {
      return 0;
    }
    if (signals.hasOrdinary() || signals.isFed()) {
      boolean facesQuietSpecial = front >= SPECIAL && front < SPECIAL + EXCITED;
      if (front == 8 || facesQuietSpecial || front == (isExcited ? 4 : 5)) {
        return 0;
      }
      return isExcited && front == 7 ? 1 : ORDINARY + EXCITED + direction;
    }
    if (isExcited && front == 7) {
      return 0;
    }
    return isExcited && front <= 3 ? SPECIAL + EXCITED + direction : ORDINARY + direction;
  }

  private static int nextOfSpecial(Signals signals, int front) {
    int direction = direction(signals.state);
    boolean isBuilding = isExcited(signals.state) && front < ORDINARY;
    if (isBuilding && front == 0) {
      return signals.hasSpecial() ? signals.state : SPECIAL + direction;
    }
    if (isBuilding && signals.ordinaryInputs != 0) {
      if (front <= 4) {
        return signals.hasOrdinary() ? ORDINARY + EXCITED + direction : signals.state;
      }
      return signals.hasOrdinary() ? 0 : ORDINARY + direction;
    }
    if (signals.hasOrdinary()) {
      return 0;
    }
    return SPECIAL + direction + (signals.hasSpecial() || signals.isFed() ? EXCITED : 0);
  }
}
