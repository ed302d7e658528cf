package org.lifescope.analysis.growth;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.IncrementalSearch;
import org.lifescope.analysis.search.Trend;
import org.lifescope.pattern.Universe;

/**
 * Looks for linear or quadratic growth. A turn fits a {@link PopulationLaw} to consecutive
 * populations, and later turns test it in a {@link GrowthTrial}. If there is no law, or it fails,
 * the next try takes twice as many populations.
 */
public final class GrowthSearch implements IncrementalSearch<GrowthTrial> {
  private static final int FIRST_SAMPLES = 128;
  private static final int MAX_SAMPLES = 1 << 16;

  private final Evolution evolution;
  private int samples = FIRST_SAMPLES;
  private BigInteger sampledAge = ZERO;
  private @Nullable GrowthTrial trial;

  public GrowthSearch(Evolution evolution) {
    this.evolution = evolution;
  }

  /** Sustained growth counts too, since a population that swings may never look like a power. */
  @Override
  public boolean wantsTurn() {
    Trend trend = evolution.trend();
    return trial != null
        || (samples <= MAX_SAMPLES && (trend.growsAsPowerOfTime() || trend.isGrowthSustained()));
  }

  /** A law on trial is likely to be the answer, so it takes a large share. */
  @Override
  public long chargedNanos(long spentNanos) {
    return trial == null ? spentNanos : spentNanos / 4;
  }

  @Override
  public Optional<GrowthTrial> takeTurn() {
    if (trial == null) {
      trial = findLaw().orElse(null);
    } else if (!trial.holdsTwiceAsFar()) {
      trial = null;
    }
    return Optional.ofNullable(trial).filter(GrowthTrial::isComplete);
  }

  /** Returns the trial under way, if it has gone far enough to report when time runs out. */
  public Optional<GrowthTrial> convincingTrial() {
    return Optional.ofNullable(trial)
        .filter(current -> current.isConvincing() && evolution.trend().isGrowing());
  }

  /** Samples early, while the pattern is small, but later at each try, to pass a chaotic start. */
  private Optional<GrowthTrial> findLaw() {
    sampledAge = sampledAge.signum() == 0 ? evolution.age().shiftRight(1) : sampledAge;
    sampledAge = sampledAge.max(BigInteger.valueOf((long) samples * samples / (4 * FIRST_SAMPLES)));
    Universe first = evolution.at(evolution.start().generation().add(sampledAge));
    List<BigInteger> populations = new ArrayList<>();
    for (Universe now = first; populations.size() < samples; now = evolution.advance(now, ONE)) {
      populations.add(now.pattern().population());
    }
    samples *= 2;
    return PopulationLaw.fit(populations).map(law -> new GrowthTrial(law, first, evolution));
  }
}
