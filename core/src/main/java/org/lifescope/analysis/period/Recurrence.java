package org.lifescope.analysis.period;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Predicate;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Universe;

/**
 * The claim that, from a generation on, the whole pattern repeats by a motion. A search makes the
 * claim on weak evidence, such as a hash, and {@link #prove} checks it on the cells. A pattern that
 * dies is taken to repeat, as the empty pattern.
 */
public record Recurrence(BigInteger generation, Motion motion) {
  /** Returns the claim with the least period, of which the present one is a multiple. */
  Recurrence withLeastPeriod(Evolution evolution) {
    return new Recurrence(generation, motion.least(by -> repeats(generation, by, evolution)));
  }

  /**
   * Returns the claim moved back to the first generation at which it holds, or nothing if it is
   * false. What has repeated once repeats for ever, so bisection finds that generation.
   */
  Optional<Recurrence> prove(Evolution evolution) {
    BigInteger start = evolution.start().generation();
    Universe latest = evolution.latest();
    if (latest.pattern().isEmpty() && !latest.rule().fillsEmptySpace()) {
      BigInteger death =
          Evolution.bisect(start, latest.generation(), at -> evolution.at(at).pattern().isEmpty());
      return Optional.of(new Recurrence(death, Motion.inPlace(ONE)));
    }
    Predicate<BigInteger> holdsFrom = from -> repeats(from, motion, evolution);
    if (holdsFrom.test(start)) {
      return Optional.of(new Recurrence(start, motion));
    }
    return generation.equals(start) || !holdsFrom.test(generation)
        ? Optional.empty()
        : Optional.of(new Recurrence(Evolution.bisect(start, generation, holdsFrom), motion));
  }

  /** Tells whether the state at a generation is back one period later, displaced by the motion. */
  static boolean repeats(BigInteger from, Motion motion, Evolution evolution) {
    BigInteger to = from.add(motion.period());
    return motion.isPossibleUnder(evolution.start().rule())
        && motion.maps(evolution.at(from).pattern(), evolution.at(to).pattern());
  }
}
