package org.lifescope.analysis;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lifescope.pattern.Universe;

/** The claim that the whole pattern, from some generation, repeats with a motion. */
record Recurrence(BigInteger generation, Motion motion) {
  /** Returns the claim with the least period, of which the present one is a multiple. */
  Recurrence shortened(Timeline timeline) {
    Recurrence least = this;
    for (BigInteger prime : primeFactors(motion.divisibility())) {
      Recurrence shorter = new Recurrence(generation, least.motion.divide(prime));
      if (shorter.holdsAt(generation, timeline)) {
        least = shorter;
      }
    }
    return least;
  }

  /** Tests the claim on the trees themselves and, if it holds, works out the answer. */
  Optional<Identity> conclude(Timeline timeline) {
    Universe start = timeline.start();
    if (timeline.head().pattern().isEmpty()) {
      BigInteger death =
          Timeline.bisect(
              start.generation(),
              timeline.head().generation(),
              at -> timeline.at(at).pattern().isEmpty());
      return Optional.of(Identity.dies(timeline.at(death)));
    }
    if (holdsAt(start.generation(), timeline)) {
      return Optional.of(Identity.periodic(start, motion, smallApgcode(timeline).orElse(null)));
    }
    if (!holdsAt(generation, timeline)) {
      return Optional.empty();
    }
    Universe first =
        timeline.at(Timeline.bisect(start.generation(), generation, at -> holdsAt(at, timeline)));
    return Optional.of(Identity.settles(first, Census.ofPeriodic(first, motion, timeline), motion));
  }

  private boolean holdsAt(BigInteger from, Timeline timeline) {
    if (timeline.start().rule().alternates() && motion.period().testBit(0)) {
      return false;
    }
    return motion.takes(
        timeline.at(from).pattern(), timeline.at(from.add(motion.period())).pattern());
  }

  /** An apgcode knows no grid, so the pattern must do the same on the plane with no edge. */
  private Optional<String> smallApgcode(Timeline timeline) {
    Universe start = timeline.start();
    if (!Apgcodes.canSpell(start.pattern().bounds(), motion)) {
      return Optional.empty();
    }
    return Cycle.find(start, motion.period().intValueExact(), timeline)
        .filter(cycle -> cycle.motion().equals(motion))
        .flatMap(new Apgcodes(start.rule())::spell);
  }

  /** Returns each prime as often as it divides the number. */
  private static List<BigInteger> primeFactors(BigInteger number) {
    List<BigInteger> factors = new ArrayList<>();
    BigInteger rest = number;
    for (BigInteger trial = BigInteger.TWO;
        trial.pow(2).compareTo(rest) <= 0;
        trial = trial.add(ONE)) {
      for (; rest.mod(trial).signum() == 0; rest = rest.divide(trial)) {
        factors.add(trial);
      }
    }
    if (!rest.equals(ONE)) {
      factors.add(rest);
    }
    return factors;
  }
}
