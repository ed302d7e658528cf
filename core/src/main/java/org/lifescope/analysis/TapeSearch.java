package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lifescope.analysis.StreamLandmarks.Reading;
import org.lifescope.pattern.Universe;

/**
 * Reads the time off a pattern that carries a tape of gliders, as self-constructing ships and long
 * loops do. If the tape at generation t stands where it would at generation r, then t - r is a
 * candidate for the period, found in a few dozen steps however long it is.
 */
final class TapeSearch implements IncrementalSearch {
  private static final BigInteger LEAST_POPULATION = BigInteger.valueOf(500);
  private static final BigInteger LEAST_AGE = BigInteger.valueOf(2048);

  private final Evolution timeline;
  private final List<StreamLandmarks> firstBeat = new ArrayList<>();
  private final Set<Motion> tried = new HashSet<>();
  private BigInteger lastRead = BigInteger.ZERO;
  private BigInteger lastSeenInFirstLap = BigInteger.ZERO;

  TapeSearch(Evolution timeline) {
    this.timeline = timeline;
  }

  /**
   * Tells whether the tape was lately seen still on its first way, so that it can be left to tell.
   */
  boolean isInFirstLap() {
    return lastRead.compareTo(lastSeenInFirstLap.shiftLeft(1)) < 0 && canRead();
  }

  @Override
  public boolean wantsTurn() {
    return timeline.length().compareTo(lastRead.max(LEAST_AGE)) > 0 && canRead();
  }

  private boolean canRead() {
    Universe start = timeline.start();
    return !start.rule().grid().isBounded()
        && start.pattern().population().compareTo(LEAST_POPULATION) >= 0
        && StreamLandmarks.fits(start.pattern())
        && StreamLandmarks.fits(timeline.head().pattern())
        && !timeline.trend().isGrowing();
  }

  /** A few readings in each doubling of time are enough, so it takes a small share. */
  @Override
  public long chargedNanos(long spentNanos) {
    return 4 * spentNanos;
  }

  @Override
  public Optional<Identity> takeTurn() {
    lastRead = timeline.length();
    Optional<Motion> lap = read();
    if (lap.isPresent()) {
      lastSeenInFirstLap = lap.get().period().signum() == 0 ? lastRead : BigInteger.ZERO;
    }
    return lap.filter(motion -> motion.period().signum() > 0 && tried.add(motion))
        .map(motion -> new Recurrence(timeline.start().generation(), motion))
        .flatMap(candidate -> candidate.shortened(timeline).conclude(timeline));
  }

  /** Returns the motion by which the head differs from the state that its tape shows. */
  Optional<Motion> read() {
    while (firstBeat.size() < StreamLandmarks.BEAT) {
      BigInteger phase = BigInteger.valueOf(firstBeat.size());
      firstBeat.add(new StreamLandmarks(timeline.advance(timeline.start(), phase), timeline));
    }
    StreamLandmarks now = new StreamLandmarks(timeline.head(), timeline);
    Optional<Motion> best = Optional.empty();
    int mostVotes = 0;
    for (int phase = 0; phase < StreamLandmarks.BEAT; phase++) {
      Reading reading = now.since(firstBeat.get(phase)).orElse(null);
      if (reading != null && reading.votes() > mostVotes) {
        BigInteger shown = BigInteger.valueOf(phase + StreamLandmarks.BEAT * reading.beats());
        Motion motion =
            new Motion(
                timeline.length().subtract(shown),
                BigInteger.valueOf(reading.dx()),
                BigInteger.valueOf(reading.dy()));
        // Still circuitry, found again with no tape, reads as no beats. That is cheap to test.
        if (reading.beats() != 0 || takesToHead(motion, shown)) {
          mostVotes = reading.votes();
          best = Optional.of(motion);
        }
      }
    }
    return best;
  }

  private boolean takesToHead(Motion motion, BigInteger age) {
    return motion.takes(
        timeline.advance(timeline.start(), age).pattern(), timeline.head().pattern());
  }
}
