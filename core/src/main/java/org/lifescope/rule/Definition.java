package org.lifescope.rule;

import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.automata.Automaton;
import org.lifescope.rule.automata.Generations;
import org.lifescope.rule.automata.HexagonalMaps;
import org.lifescope.rule.automata.Investigator;
import org.lifescope.rule.automata.Legend;
import org.lifescope.rule.automata.Markings;
import org.lifescope.rule.automata.Neighbourhood;
import org.lifescope.rule.automata.VonNeumann;

/**
 * A rule of any family, without its grid.
 *
 * @param notation the canonical string
 * @param base the two-state rule that it is built on, or else what it does with states 0 and 1
 * @param automaton null for the two-state family
 * @param file null unless it comes from one
 */
record Definition(
    String notation,
    Family family,
    Transitions base,
    @Nullable Automaton automaton,
    @Nullable RuleFile file) {
  static Definition of(Transitions twoState) {
    return new Definition(twoState.notation(), Family.TWO_STATE, twoState, null, null);
  }

  static Definition of(VonNeumann rule) {
    return new Definition(rule.notation, Family.VON_NEUMANN, withinTwoStates(rule), rule, null);
  }

  static Definition of(RuleFile file) {
    return new Definition(
        file.name(), Family.FILE, withinTwoStates(file.automaton), file.automaton, file);
  }

  static Definition generations(Transitions base, int states) {
    if (base.alive().get(0)) {
      throw new IllegalArgumentException("a Generations rule cannot have B0");
    }
    String stem = HexagonalMaps.withOtherHexagonalOrder(base.notation());
    String notation =
        stem.startsWith("B")
            ? stem.replaceFirst("B(.*)/S([^VH]*)(.?)", "$2/$1/" + states + "$3")
            : stem + "/" + states;
    Automaton automaton =
        new Generations(cells -> base.isAliveNext(cells, false), base.neighbours(), states);
    return new Definition(notation, Family.GENERATIONS, base, automaton, null);
  }

  /** Builds a History, Super or Investigator rule. */
  static Definition suffixed(Transitions base, Family family) {
    String suffix = suffixOf(family);
    if (base.alternates() || base.notation().startsWith("W")) {
      String unfit = base.alternates() ? "a rule with B0 and without S8" : "a Wolfram rule";
      throw new IllegalArgumentException(suffix + " cannot be built on " + unfit);
    }
    IntPredicate isAliveNext = cells -> base.isAliveNext(cells, false);
    Automaton automaton =
        switch (family) {
          case HISTORY -> new Markings(isAliveNext, base.neighbours(), Markings.HISTORY_STATES);
          case SUPER -> new Markings(isAliveNext, base.neighbours(), Markings.SUPER_STATES);
          default -> new Investigator(isAliveNext, base.neighbours());
        };
    String stem =
        base.notation().equals("B3/S23")
            ? "Life"
            : HexagonalMaps.withOtherHexagonalOrder(base.notation());
    return new Definition(stem + suffix, family, base, automaton, null);
  }

  /** Returns the word that ends the rule strings of a family, or an empty one. */
  static String suffixOf(Family family) {
    return switch (family) {
      case HISTORY -> "History";
      case SUPER -> "Super";
      case INVESTIGATOR -> "Investigator";
      default -> "";
    };
  }

  int states() {
    return automaton == null ? 2 : automaton.states();
  }

  boolean hasBase() {
    return family != Family.VON_NEUMANN && family != Family.FILE;
  }

  boolean fillsEmptySpace() {
    return file != null && file.automaton.next(new int[Neighbourhood.CELLS]) != 0;
  }

  Legend legend() {
    if (file != null) {
      return file.legend;
    }
    return automaton == null ? Legend.TWO_STATE : Legend.of(automaton);
  }

  /** Birth in empty space is left out, since in {@link Transitions} it would mean a B0 rule. */
  private static Transitions withinTwoStates(Automaton automaton) {
    BitSet alive = new BitSet();
    int[] cells = new int[Neighbourhood.CELLS];
    for (int live = 1; live <= Neighbourhood.ALL; live++) {
      for (int cell = 0; cell < cells.length; cell++) {
        cells[cell] = live >> cell & 1;
      }
      alive.set(live, automaton.next(cells) == 1);
    }
    return new Transitions("", alive, automaton.neighbours());
  }
}
