package org.lifescope.rule.automata;

import static org.lifescope.rule.automata.Signals.CONFLUENT;
import static org.lifescope.rule.automata.Signals.CROSSING;
import static org.lifescope.rule.automata.Signals.EXCITED;
import static org.lifescope.rule.automata.Signals.HORIZONTAL;
import static org.lifescope.rule.automata.Signals.ORDINARY;
import static org.lifescope.rule.automata.Signals.VERTICAL;

import org.jspecify.annotations.Nullable;

/**
 * John von Neumann's automaton of 29 states, and two extensions in which signals can cross. State 0
 * is the ground, states 1 to 8 are cells under construction, and {@link Signals} lists the rest.
 */
public enum VonNeumann implements Automaton {
  JVN29("JvN29", "JvN-29", 29),
  /** Renato Nobili's, whose confluents can also hold a bit. */
  NOBILI32("Nobili32", "JvN-32", 32),
  /** Tim Hutton's, in which a machine builds alike in every direction. */
  HUTTON32("Hutton32", "modJvN-32", 32);

  // What the ground and the cells under construction become, without a signal and with one.
  private static final int[] BUILT_BY_SILENCE = {0, 2, 4, 6, 8, 12, 18, 20, 9};
  private static final int[] BUILT_BY_SIGNAL = {1, 3, 5, 7, 11, 17, 19, 25, 10};

  public final String notation;
  private final String olderNotation;
  private final int states;

  VonNeumann(String notation, String olderNotation, int states) {
    this.notation = notation;
    this.olderNotation = olderNotation;
    this.states = states;
  }

  /** Returns the rule of a name in any case, or null. */
  public static @Nullable VonNeumann named(String name) {
    for (VonNeumann rule : values()) {
      if (name.equalsIgnoreCase(rule.notation) || name.equalsIgnoreCase(rule.olderNotation)) {
        return rule;
      }
    }
    return null;
  }

  @Override
  public int states() {
    return states;
  }

  @Override
  public int neighbours() {
    return Neighbourhood.VON_NEUMANN;
  }

  @Override
  public int next(int[] cells) {
    Signals signals = new Signals(cells);
    if (signals.state >= CONFLUENT) {
      return nextOfConfluent(signals);
    }
    if (this == HUTTON32) {
      return Hutton.next(signals);
    }
    if (signals.state < ORDINARY) {
      return (signals.excitedInputs == 0 ? BUILT_BY_SILENCE : BUILT_BY_SIGNAL)[signals.state];
    }
    return nextOfArrow(signals);
  }

  private static int nextOfArrow(Signals signals) {
    if (Signals.isSpecial(signals.state) ? signals.hasOrdinary() : signals.hasSpecial()) {
      return 0;
    }
    int quiet = Signals.isExcited(signals.state) ? signals.state - EXCITED : signals.state;
    return signals.excitedInputs != 0 || signals.isFed() ? quiet + EXCITED : quiet;
  }

  /** A confluent is charged when all its inputs are excited, and fires a generation later. */
  private int nextOfConfluent(Signals signals) {
    if (signals.hasSpecial()) {
      return 0;
    }
    if (isCrossing(signals)) {
      return signals.crossing();
    }
    boolean isCharged = signals.state == 26 || signals.state == 28;
    if (signals.hasOrdinary() && (signals.ordinaryInputs & ~signals.excitedInputs) == 0) {
      return isCharged ? 28 : 26;
    }
    if (this == NOBILI32 && signals.outputs == 0) {
      return signals.state >= CROSSING ? CONFLUENT : signals.state;
    }
    return isCharged ? 27 : CONFLUENT;
  }

  private boolean isCrossing(Signals signals) {
    return switch (this) {
      case JVN29 -> false;
      case NOBILI32 -> isOnBothAxes(signals.ordinaryInputs) && isOnBothAxes(signals.outputs);
      case HUTTON32 ->
          signals.state >= CROSSING
              || (signals.state == CONFLUENT
                  && Integer.bitCount(signals.ordinaryInputs | signals.specialInputs) == 2
                  && Integer.bitCount(signals.outputs) == 2);
    };
  }

  private static boolean isOnBothAxes(int sides) {
    return (sides & HORIZONTAL) != 0 && (sides & VERTICAL) != 0;
  }
}
