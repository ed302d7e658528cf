package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Set;
import java.util.function.Predicate;
import org.lifescope.pattern.Universe;

/** The gun or puffer in a growing pattern: what is left when all that simply repeats is gone. */
final class Source {
  private static final int WINDOW = 4;
  private static final BigInteger MAX_CELLS = BigInteger.valueOf(100_000);
  private static final int MAX_MULTIPLE = 4;

  private Source() {}

  /**
   * Returns the source's own period, or the population's where that cannot be found. The latter is
   * shorter if the source passes through its mirror image, and longer if what it makes oscillates
   * out of step with it.
   */
  static BigInteger period(Universe state, BigInteger populationPeriod, Timeline timeline) {
    Set<Set<Point>> shapes = shapes(state, timeline);
    Predicate<BigInteger> isPeriod =
        period -> shapes(timeline.advance(state, period), timeline).equals(shapes);
    for (int multiple = 1; multiple <= MAX_MULTIPLE && !shapes.isEmpty(); multiple++) {
      BigInteger period = populationPeriod.multiply(BigInteger.valueOf(multiple));
      if (isPeriod.test(period)) {
        return period.divide(Periods.greatestCut(period, cut -> isPeriod.test(period.divide(cut))));
      }
    }
    return populationPeriod;
  }

  /** Returns none for a state that is too large. */
  private static Set<Set<Point>> shapes(Universe state, Timeline timeline) {
    if (state.pattern().population().compareTo(MAX_CELLS) > 0) {
      return Set.of();
    }
    return Surveyor.of(state, WINDOW, timeline)
        .map(surveyor -> Set.copyOf(surveyor.survey().restless()))
        .orElse(Set.of());
  }
}
