package org.lifescope.analysis.period;

import static java.math.BigInteger.ZERO;
import static org.lifescope.analysis.period.StreamLandmarks.SHIP_PERIOD;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lifescope.analysis.period.StreamLandmarks.Alignment;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.IncrementalSearch;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Universe;

/**
 * Finds the period of a pattern that carries a tape of gliders, as self-constructing ships and long
 * loops do, in a few dozen jumps however long that period is.
 *
 * <p>How far the tape has slid shows the pattern's phase. If at age t it stands where it would at
 * age r, had it flown straight on from the start, then t - r is a candidate for the period.
 */
public final class TapeSearch implements IncrementalSearch<Recurrence> {
  private static final BigInteger MIN_POPULATION = BigInteger.valueOf(500);
  private static final BigInteger MIN_AGE = BigInteger.valueOf(2048);

  private final Evolution evolution;
  private final Universe start;
  private final List<StreamLandmarks> startByPhase = new ArrayList<>();
  private final Set<Motion> tried = new HashSet<>();
  private BigInteger ageLastRead = ZERO;

  /** The last age at which the tape had only flown straight on, or 0 if it has since come round. */
  private BigInteger ageInFirstPeriod = ZERO;

  public TapeSearch(Evolution evolution) {
    this.evolution = evolution;
    this.start = evolution.start();
  }

  /** Tells whether a tape was lately seen in its first period, so that slower searches can wait. */
  boolean isPromising() {
    return ageLastRead.compareTo(ageInFirstPeriod.shiftLeft(1)) < 0 && canRead();
  }

  @Override
  public boolean wantsTurn() {
    return evolution.age().compareTo(ageLastRead.max(MIN_AGE)) > 0 && canRead();
  }

  private boolean canRead() {
    return evolution.hasObjects()
        && !start.rule().grid().isBounded()
        && start.pattern().population().compareTo(MIN_POPULATION) >= 0
        && StreamLandmarks.fits(start.pattern())
        && StreamLandmarks.fits(evolution.latest().pattern())
        && !evolution.trend().isGrowing();
  }

  /** A few readings in each doubling of time are enough, so this search takes a small share. */
  @Override
  public long chargedNanos(long spentNanos) {
    return 4 * spentNanos;
  }

  @Override
  public Optional<Recurrence> takeTurn() {
    ageLastRead = evolution.age();
    Optional<Motion> candidate = read();
    if (candidate.isPresent()) {
      ageInFirstPeriod = candidate.get().period().signum() == 0 ? ageLastRead : ZERO;
    }
    return candidate
        .filter(motion -> motion.period().signum() > 0 && tried.add(motion))
        .map(motion -> new Recurrence(start.generation(), motion))
        .flatMap(claim -> claim.withLeastPeriod(evolution).prove(evolution));
  }

  /** Returns the motion that leads to the latest state from the earlier one that its tape shows. */
  Optional<Motion> read() {
    for (int phase = startByPhase.size(); phase < SHIP_PERIOD; phase++) {
      startByPhase.add(new StreamLandmarks(startAfter(phase), evolution));
    }
    Universe latest = evolution.latest();
    StreamLandmarks now = new StreamLandmarks(latest, evolution);
    Optional<Motion> best = Optional.empty();
    int mostVotes = 0;
    for (int phase = 0; phase < SHIP_PERIOD; phase++) {
      Alignment match = now.alignWith(startByPhase.get(phase)).orElse(null);
      if (match != null && match.votes() > mostVotes) {
        long shownAge = phase + SHIP_PERIOD * match.shipPeriods();
        BigInteger period = evolution.age().subtract(BigInteger.valueOf(shownAge));
        Motion motion = new Motion(period, match.offset().x(), match.offset().y());
        // Still lifes alone can look like a tape that has not slid. That case is cheap to check.
        if (match.shipPeriods() != 0
            || motion.maps(startAfter(phase).pattern(), latest.pattern())) {
          mostVotes = match.votes();
          best = Optional.of(motion);
        }
      }
    }
    return best;
  }

  private Universe startAfter(int generations) {
    return evolution.advance(start, BigInteger.valueOf(generations));
  }
}
