package org.lifescope.analysis;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;

/** States that were seen, each reduced to a key that its recurrences share. */
final class SeenStates {
  /** Position counts along a finite axis, and parity under a rule that alternates. */
  private record Key(long fingerprint, BigInteger left, BigInteger top, boolean odd) {}

  private record Sighting(BigInteger generation, Box bounds) {}

  private final Fingerprints fingerprints;
  private final Map<Key, Sighting> seen = new HashMap<>();

  SeenStates(Fingerprints fingerprints) {
    this.fingerprints = fingerprints;
  }

  boolean isEmpty() {
    return seen.isEmpty();
  }

  /** Adds a state later than all before, and tells if it seems to repeat one of them. */
  Optional<Recurrence> add(Universe state) {
    Grid grid = state.rule().grid();
    Box bounds = state.pattern().bounds();
    Key key =
        new Key(
            fingerprints.of(state.pattern()),
            grid.width() == 0 ? ZERO : bounds.left(),
            grid.height() == 0 ? ZERO : bounds.top(),
            state.rule().alternates() && state.generation().testBit(0));
    Sighting earlier = seen.put(key, new Sighting(state.generation(), bounds));
    if (earlier == null) {
      return Optional.empty();
    }
    BigInteger period = state.generation().subtract(earlier.generation());
    return Optional.of(
        new Recurrence(earlier.generation(), Motion.between(earlier.bounds(), bounds, period)));
  }
}
