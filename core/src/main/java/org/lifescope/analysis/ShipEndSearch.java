package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.lifescope.pattern.Universe;

/**
 * Takes a candidate period from the two ends of a long and populous pattern, so that the whole has
 * to make one jump instead of dozens.
 */
final class ShipEndSearch implements IncrementalSearch {
  private static final BigInteger LEAST_POPULATION = BigInteger.valueOf(20_000);
  private static final BigInteger LEAST_EXTENT = BigInteger.valueOf(4L * ShipEnd.CUT_DEPTH);

  private final Evolution timeline;
  private final Fingerprints fingerprints;
  private boolean isDone;

  ShipEndSearch(Evolution timeline, Fingerprints fingerprints) {
    this.timeline = timeline;
    this.fingerprints = fingerprints;
  }

  @Override
  public boolean wantsTurn() {
    Universe start = timeline.start();
    return !isDone
        && !start.rule().grid().isBounded()
        && start.pattern().population().compareTo(LEAST_POPULATION) >= 0
        && Trend.extent(start.pattern().bounds()).compareTo(LEAST_EXTENT) >= 0;
  }

  @Override
  public Optional<Identity> takeTurn() {
    isDone = true;
    List<ShipEnd> tips = List.of(new ShipEnd(false, timeline), new ShipEnd(true, timeline));
    List<Motion> motions = tips.stream().flatMap(tip -> tip.motion(fingerprints).stream()).toList();
    Predicate<Motion> isAllowed = motion -> tips.stream().allMatch(tip -> tip.allows(motion));
    return motions.stream()
        .reduce((one, other) -> one.over(Periods.common(one.period(), other.period())))
        .filter(motion -> motion.period().intValue() <= ShipEnd.LIFETIME && isAllowed.test(motion))
        .map(motion -> new Recurrence(timeline.start().generation(), motion))
        .flatMap(candidate -> candidate.shortened(timeline, isAllowed).conclude(timeline));
  }
}
