package org.lifescope.analysis.period;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;

/** Notices when a state seems to repeat an earlier one, without keeping the states themselves. */
final class SeenStates {
  /** Position must recur along a finite axis, and parity under a rule that alternates. */
  private record StateKey(long fingerprint, BigInteger left, BigInteger top, boolean isOdd) {}

  private record Occurrence(BigInteger generation, Box bounds) {}

  private final Fingerprints fingerprints;
  private final Map<StateKey, Occurrence> seen = new HashMap<>();

  SeenStates(Fingerprints fingerprints) {
    this.fingerprints = fingerprints;
  }

  boolean isEmpty() {
    return seen.isEmpty();
  }

  /** Adds a state later than all before, and returns the recurrence that it suggests, if any. */
  Optional<Recurrence> add(Universe state) {
    Grid grid = state.rule().grid();
    Box bounds = state.pattern().bounds();
    StateKey key =
        new StateKey(
            fingerprints.of(state.pattern()),
            grid.hasFiniteWidth() ? bounds.left() : ZERO,
            grid.hasFiniteHeight() ? bounds.top() : ZERO,
            state.rule().alternates() && state.generation().testBit(0));
    Occurrence earlier = seen.put(key, new Occurrence(state.generation(), bounds));
    if (earlier == null) {
      return Optional.empty();
    }
    BigInteger period = state.generation().subtract(earlier.generation);
    Motion motion = Motion.between(earlier.bounds, bounds, period);
    return Optional.of(new Recurrence(earlier.generation, motion));
  }
}
