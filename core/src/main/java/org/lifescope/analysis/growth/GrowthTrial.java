package org.lifescope.analysis.growth;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Optional;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.pattern.Universe;

/**
 * Tests a law's prediction at each doubling of time, until well after anything in the pattern could
 * have got in the way of its output. A complete trial is strong evidence, but not a proof.
 */
public final class GrowthTrial {
  private static final int MIN_HORIZON_LOG2 = 32;
  private static final int HORIZON_MARGIN_LOG2 = 12;
  private static final int CONVINCING_DOUBLINGS = 6;

  private final PopulationLaw law;
  private final Evolution evolution;
  private final BigInteger period;
  private final Emitters emitters;
  private final int horizonLog2;
  private Universe latest;
  private BigInteger periodsTested = ZERO;

  /** {@code first} is the state that gave the law its first population. */
  GrowthTrial(PopulationLaw law, Universe first, Evolution evolution) {
    this.law = law;
    this.evolution = evolution;
    this.period = BigInteger.valueOf(law.period());
    this.emitters = new Emitters(first, period, evolution);
    int clearLog2 = Geometry.extent(first.pattern()).bitLength() + HORIZON_MARGIN_LOG2;
    this.horizonLog2 = Math.max(emitters.minAgeLog2(), Math.max(MIN_HORIZON_LOG2, clearLog2));
    this.latest = first;
  }

  public PopulationLaw law() {
    return law;
  }

  /** Returns the last state at which the law was tested. */
  public Universe latest() {
    return latest;
  }

  /** Works out the period of what makes the pattern grow. The trial must be complete. */
  public Optional<BigInteger> emitterPeriod() {
    return emitters.period(latest);
  }

  /** Advances to twice the time, and tells whether the law predicted the population there. */
  boolean holdsTwiceAsFar() {
    BigInteger more = periodsTested.add(ONE);
    latest = evolution.advance(latest, more.multiply(period));
    periodsTested = periodsTested.add(more);
    return latest.pattern().population().equals(law.predict(periodsTested));
  }

  boolean isConvincing() {
    return periodsTested.bitLength() >= CONVINCING_DOUBLINGS;
  }

  boolean isComplete() {
    return periodsTested.multiply(period).bitLength() > horizonLog2;
  }
}
