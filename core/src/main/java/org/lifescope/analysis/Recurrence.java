package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Predicate;
import org.lifescope.pattern.Universe;

/** The claim that the whole pattern, from some generation, repeats with a motion. */
record Recurrence(BigInteger generation, Motion motion) {
  /** Returns the claim with the least period, of which the present one is a multiple. */
  Recurrence shortened(Evolution timeline) {
    return shortened(timeline, shorter -> true);
  }

  /** Spares the whole a test of the motions that {@code isPossible} can rule out. */
  Recurrence shortened(Evolution timeline, Predicate<Motion> isPossible) {
    BigInteger cut =
        Periods.greatestCut(
            motion.divisibility(),
            parts ->
                isPossible.test(motion.divide(parts))
                    && divide(parts).holdsAt(generation, timeline));
    return divide(cut);
  }

  private Recurrence divide(BigInteger parts) {
    return new Recurrence(generation, motion.divide(parts));
  }

  /** Tests the claim on the trees themselves and, if it holds, works out the answer. */
  Optional<Identity> conclude(Evolution timeline) {
    Universe start = timeline.start();
    if (timeline.head().pattern().isEmpty()) {
      BigInteger death =
          Evolution.bisect(
              start.generation(),
              timeline.head().generation(),
              at -> timeline.at(at).pattern().isEmpty());
      return Optional.of(Identity.dies(timeline.at(death)));
    }
    if (holdsAt(start.generation(), timeline)) {
      return Optional.of(Identity.periodic(motion, timeline));
    }
    if (generation.equals(start.generation()) || !holdsAt(generation, timeline)) {
      return Optional.empty();
    }
    Universe first =
        timeline.at(Evolution.bisect(start.generation(), generation, at -> holdsAt(at, timeline)));
    return Optional.of(Identity.settles(first, Census.ofPeriodic(first, motion, timeline), motion));
  }

  private boolean holdsAt(BigInteger from, Evolution timeline) {
    if (timeline.start().rule().alternates() && motion.period().testBit(0)) {
      return false;
    }
    return motion.takes(
        timeline.at(from).pattern(), timeline.at(from.add(motion.period())).pattern());
  }
}
