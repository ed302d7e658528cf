package org.lifescope.analysis;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Universe;

/** Looks for an exact law in a run of consecutive populations, and puts it on trial. */
final class GrowthSearch implements IncrementalSearch {
  private static final int FIRST_SAMPLES = 128;
  private static final int MAX_SAMPLES = 1 << 16;

  private final Evolution timeline;
  private int samples = FIRST_SAMPLES;
  private BigInteger age = BigInteger.ZERO;
  private @Nullable GrowthTrial trial;

  GrowthSearch(Evolution timeline) {
    this.timeline = timeline;
  }

  /** A stream of ships whose population swings with their phase may never look steady. */
  @Override
  public boolean wantsTurn() {
    Trend trend = timeline.trend();
    return trial != null || (samples <= MAX_SAMPLES && (trend.isSteady() || trend.isSustained()));
  }

  /** A law on trial is likely to be the answer, so it takes a large share. */
  @Override
  public long chargedNanos(long spentNanos) {
    return trial == null ? spentNanos : spentNanos / 4;
  }

  @Override
  public Optional<Identity> takeTurn() {
    if (trial == null) {
      trial = findLaw().orElse(null);
    } else if (!trial.holdsTwiceAsFar()) {
      trial = null;
    }
    return Optional.ofNullable(trial).filter(GrowthTrial::isComplete).map(GrowthTrial::conclude);
  }

  /** Returns the growth seen so far, or else unknown, for a search that was cut short. */
  Identity seenSoFar() {
    return Optional.ofNullable(trial)
        .filter(unfinished -> unfinished.isConvincing() && timeline.trend().isGrowing())
        .map(GrowthTrial::describeSoFar)
        .or(() -> timeline.trend().sustainedGrowth(timeline.head(), null))
        .orElseGet(() -> Identity.unknown(timeline.head()));
  }

  /** Samples early, while steps are cheap, but later in each turn, to get past a rough start. */
  private Optional<GrowthTrial> findLaw() {
    age = age.signum() == 0 ? timeline.length().shiftRight(1) : age;
    age = age.max(BigInteger.valueOf(samples).pow(2).divide(BigInteger.valueOf(4 * FIRST_SAMPLES)));
    Universe first = timeline.at(timeline.start().generation().add(age));
    List<BigInteger> populations = new ArrayList<>();
    for (Universe now = first; populations.size() < samples; now = timeline.advance(now, ONE)) {
      populations.add(now.pattern().population());
    }
    samples *= 2;
    return PopulationLaw.fit(populations).map(law -> new GrowthTrial(law, first, timeline));
  }
}
