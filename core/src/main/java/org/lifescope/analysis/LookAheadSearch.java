package org.lifescope.analysis;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Optional;

/**
 * Runs ahead in strides of an eighth of an octave, to let the other searches see the far future. On
 * the way it notices death, and periods that are a power of two times a small number.
 */
final class LookAheadSearch implements IncrementalSearch {
  private static final int STRIDES_PER_OCTAVE_LOG2 = 3;
  private static final int LEAST_HORIZON_LOG2 = 48;

  /** How many octaves to look beyond the time that light needs to cross the pattern. */
  private static final int HORIZON_MARGIN_LOG2 = 24;

  private final Evolution timeline;
  private final SeenStates sightings;
  private int horizonLog2;
  private BigInteger skippedTo = BigInteger.ZERO;

  LookAheadSearch(Evolution timeline, Fingerprints fingerprints) {
    this.timeline = timeline;
    this.sightings = new SeenStates(fingerprints);
    int extentLog2 = Trend.extent(timeline.start().pattern().bounds()).bitLength();
    this.horizonLog2 = Math.max(LEAST_HORIZON_LOG2, extentLog2 + HORIZON_MARGIN_LOG2);
  }

  /** Tells the scout that nothing will happen before a generation, and something may then. */
  void skipTo(BigInteger generation) {
    skippedTo = generation.subtract(timeline.start().generation());
    horizonLog2 = Math.max(horizonLog2, skippedTo.bitLength() + HORIZON_MARGIN_LOG2);
  }

  @Override
  public boolean wantsTurn() {
    return timeline.length().bitLength() <= horizonLog2;
  }

  @Override
  public Optional<Identity> takeTurn() {
    if (sightings.isEmpty()) {
      sightings.add(timeline.start());
    }
    BigInteger length = timeline.length().max(skippedTo);
    int strideLog2 = Math.max(0, length.bitLength() - 1 - STRIDES_PER_OCTAVE_LOG2);
    BigInteger next = length.shiftRight(strideLog2).add(ONE).shiftLeft(strideLog2);
    return sightings
        .add(timeline.at(timeline.start().generation().add(next)))
        .flatMap(match -> match.shortened(timeline).conclude(timeline));
  }
}
