package org.lifescope.analysis;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lifescope.analysis.Identity.Growth;
import org.lifescope.pattern.Universe;

/**
 * Looks for an exact law in a run of consecutive populations, then tests its predictions far ahead,
 * well past the time by which anything at the start could have got in the way.
 */
final class GrowthSearch implements Search {
  private static final int FIRST_SAMPLES = 128;
  private static final int MAX_SAMPLES = 1 << 16;
  private static final int LEAST_CHECK_LOG2 = 32;
  private static final int CHECK_MARGIN_LOG2 = 12;
  private static final int SOURCE_WINDOW = 4;
  private static final int MAX_SOURCE_CELLS = 100_000;
  private static final int MAX_SOURCE_MULTIPLE = 4;

  private final Timeline timeline;
  private int samples = FIRST_SAMPLES;
  private BigInteger age = BigInteger.ZERO;

  GrowthSearch(Timeline timeline) {
    this.timeline = timeline;
  }

  @Override
  public boolean wantsTurn() {
    return samples <= MAX_SAMPLES && timeline.trend().isSteady();
  }

  /** Samples early, while steps are cheap, but later in each turn, to get past a rough start. */
  @Override
  public Optional<Identity> takeTurn() {
    age = age.signum() == 0 ? timeline.length().shiftRight(1) : age;
    age = age.max(BigInteger.valueOf(samples).pow(2).divide(BigInteger.valueOf(4 * FIRST_SAMPLES)));
    Universe first = timeline.at(timeline.start().generation().add(age));
    List<BigInteger> populations = new ArrayList<>();
    for (Universe now = first; populations.size() < samples; now = timeline.advance(now, ONE)) {
      populations.add(now.pattern().population());
    }
    samples *= 2;
    return PopulationLaw.fit(populations)
        .flatMap(law -> followWhileItHolds(law, first).map(last -> describe(law, first, last)));
  }

  private Optional<Universe> followWhileItHolds(PopulationLaw law, Universe first) {
    int extentLog2 = Trend.extent(first.pattern().bounds()).bitLength();
    int farLog2 = Math.max(LEAST_CHECK_LOG2, extentLog2 + CHECK_MARGIN_LOG2);
    BigInteger period = BigInteger.valueOf(law.period());
    Universe now = first;
    BigInteger periods = BigInteger.ZERO;
    for (BigInteger more = ONE;
        periods.multiply(period).bitLength() <= farLog2;
        more = more.shiftLeft(1)) {
      now = timeline.advance(now, more.multiply(period));
      periods = periods.add(more);
      if (!now.pattern().population().equals(law.predict(periods))) {
        return Optional.empty();
      }
    }
    return Optional.of(now);
  }

  private Identity describe(PopulationLaw law, Universe first, Universe last) {
    String every = Wording.every(BigInteger.valueOf(law.period()));
    String cells = Wording.count(law.gain(), "cell");
    boolean isLinear = law.degree() == 1;
    String remark =
        isLinear
            ? "It gains " + cells + " " + every + "."
            : "What it gains " + every + " goes up by " + cells + " each time.";
    return Identity.grows(
        last,
        isLinear ? Growth.LINEAR : Growth.QUADRATIC,
        Motion.inPlace(sourcePeriod(first, law.period())),
        List.of(remark));
  }

  /**
   * Returns the period of the gun or puffer itself. The population's is shorter if the source
   * passes through its mirror image, and longer if what it makes oscillates out of step with it.
   */
  private BigInteger sourcePeriod(Universe first, int populationPeriod) {
    BigInteger fallback = BigInteger.valueOf(populationPeriod);
    Optional<Set<Set<Point>>> source = source(first);
    Predicate<BigInteger> isPeriod =
        period -> source.isPresent() && source(timeline.advance(first, period)).equals(source);
    return IntStream.rangeClosed(1, MAX_SOURCE_MULTIPLE)
        .mapToObj(multiple -> fallback.multiply(BigInteger.valueOf(multiple)))
        .filter(isPeriod)
        .findFirst()
        .map(
            period ->
                period.divide(
                    Periods.greatestCut(period, cut -> isPeriod.test(period.divide(cut)))))
        .orElse(fallback);
  }

  /** Returns the shapes that are left when all that simply repeats is taken away. */
  private Optional<Set<Set<Point>>> source(Universe state) {
    return Optional.of(state)
        .filter(
            small ->
                small.pattern().population().compareTo(BigInteger.valueOf(MAX_SOURCE_CELLS)) <= 0)
        .flatMap(small -> Surveyor.of(small, SOURCE_WINDOW, timeline))
        .map(Surveyor::survey)
        .map(survey -> Set.copyOf(survey.restless()))
        .filter(shapes -> !shapes.isEmpty());
  }
}
