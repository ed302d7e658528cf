package org.lifescope.analysis.period;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Optional;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.analysis.search.IncrementalSearch;

/**
 * Advances in eight equal jumps to each doubling of the pattern's age, so that the other searches
 * soon see the far future. On the way it notices death, and any period that is a power of two times
 * a small number, since the jumps come to be multiples of that power.
 */
public final class LookAheadSearch implements IncrementalSearch<Recurrence> {
  private static final int JUMPS_PER_DOUBLING_LOG2 = 3;
  private static final int MIN_HORIZON_LOG2 = 48;

  /** How many doublings to look beyond the time that light needs to cross the pattern. */
  private static final int HORIZON_MARGIN_LOG2 = 24;

  private final Evolution evolution;
  private final SeenStates seen;
  private int horizonLog2;
  private BigInteger quietUntilAge = ZERO;

  public LookAheadSearch(Evolution evolution, Fingerprints fingerprints) {
    this.evolution = evolution;
    this.seen = new SeenStates(fingerprints);
    int extentLog2 = Geometry.extent(evolution.start().pattern()).bitLength();
    this.horizonLog2 = Math.max(MIN_HORIZON_LOG2, extentLog2 + HORIZON_MARGIN_LOG2);
  }

  /** Makes the next jump pass a generation before which it is known that nothing happens. */
  public void skipTo(BigInteger generation) {
    quietUntilAge = generation.subtract(evolution.start().generation());
    horizonLog2 = Math.max(horizonLog2, quietUntilAge.bitLength() + HORIZON_MARGIN_LOG2);
  }

  @Override
  public boolean wantsTurn() {
    return evolution.age().bitLength() <= horizonLog2;
  }

  @Override
  public Optional<Recurrence> takeTurn() {
    if (seen.isEmpty()) {
      seen.add(evolution.start());
    }
    BigInteger age = evolution.age().max(quietUntilAge);
    int jumpLog2 = Math.max(0, age.bitLength() - 1 - JUMPS_PER_DOUBLING_LOG2);
    BigInteger nextAge = age.shiftRight(jumpLog2).add(ONE).shiftLeft(jumpLog2);
    return seen.add(evolution.at(evolution.start().generation().add(nextAge)))
        .flatMap(match -> match.withLeastPeriod(evolution).prove(evolution));
  }
}
