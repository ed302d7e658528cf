package org.lifescope.analysis;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Identity.Growth;
import org.lifescope.pattern.Universe;

/**
 * Tests the predictions of a law far ahead, well past the time by which anything at the start could
 * have got in the way.
 */
final class GrowthTrial {
  private static final int LEAST_HORIZON_LOG2 = 32;
  private static final int HORIZON_MARGIN_LOG2 = 12;
  private static final int CONVINCING_DOUBLINGS = 6;

  private final PopulationLaw law;
  private final Evolution timeline;
  private final BigInteger lawPeriod;
  private final Emitters source;
  private final int horizonLog2;
  private Universe reached;
  private BigInteger periodsRun = BigInteger.ZERO;

  /** {@code first} is the state that gave the law its first population. */
  GrowthTrial(PopulationLaw law, Universe first, Evolution timeline) {
    this.law = law;
    this.timeline = timeline;
    this.lawPeriod = BigInteger.valueOf(law.period());
    this.source = new Emitters(first, lawPeriod, timeline);
    int extentLog2 = Trend.extent(first.pattern().bounds()).bitLength();
    this.horizonLog2 =
        Math.max(
            source.leastAgeLog2(), Math.max(LEAST_HORIZON_LOG2, extentLog2 + HORIZON_MARGIN_LOG2));
    this.reached = first;
  }

  /** Runs on to twice the time, and tells if the law predicted the population there. */
  boolean holdsTwiceAsFar() {
    BigInteger more = periodsRun.add(ONE);
    reached = timeline.advance(reached, more.multiply(lawPeriod));
    periodsRun = periodsRun.add(more);
    return reached.pattern().population().equals(law.predict(periodsRun));
  }

  /** Tells whether the law has held long enough to be reported if time runs out. */
  boolean isConvincing() {
    return periodsRun.bitLength() >= CONVINCING_DOUBLINGS;
  }

  boolean isComplete() {
    return periodsRun.multiply(lawPeriod).bitLength() > horizonLog2;
  }

  /** Finds the source's period, and gives the answer. The trial must be complete. */
  Identity conclude() {
    return source
        .period(reached)
        .map(this::describe)
        .orElseGet(() -> describe(null).remarking("No period was found for what makes it grow."));
  }

  /** Gives the law as far as it was tested. The population's period may not be the source's. */
  Identity describeSoFar() {
    return describe(null).remarking("The period of what makes it grow is not known.");
  }

  private Identity describe(@Nullable BigInteger sourcePeriod) {
    String every = Answers.every(lawPeriod);
    String cells = Answers.count(law.gain(), "cell");
    boolean isLinear = law.degree() == 1;
    String remark =
        isLinear
            ? "It gains " + cells + " " + every + "."
            : "What it gains " + every + " goes up by " + cells + " each time.";
    return Identity.grows(reached, isLinear ? Growth.LINEAR : Growth.QUADRATIC, sourcePeriod)
        .remarking(remark);
  }
}
