package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lifescope.analysis.Traffic.Reading;
import org.lifescope.pattern.Universe;

/**
 * Reads the time off a pattern that carries a tape of gliders, as self-constructing ships and long
 * loops do. If the tape at generation t stands where it would at generation r, then t - r is a
 * candidate for the period, found in a few dozen steps however long it is.
 */
final class TapeClock implements Search {
  private static final BigInteger LEAST_POPULATION = BigInteger.valueOf(500);
  private static final BigInteger LEAST_AGE = BigInteger.valueOf(2048);

  private final Timeline timeline;
  private final List<Traffic> firstBeat = new ArrayList<>();
  private final Set<Motion> tried = new HashSet<>();
  private BigInteger lastRead = BigInteger.ZERO;
  private boolean isInFirstLap;

  TapeClock(Timeline timeline) {
    this.timeline = timeline;
  }

  /** Tells whether the tape was last seen still on its first way, so that nothing has repeated. */
  boolean isInFirstLap() {
    return isInFirstLap && timeline.length().compareTo(lastRead.shiftLeft(2)) < 0;
  }

  @Override
  public boolean wantsTurn() {
    Universe start = timeline.start();
    return timeline.length().compareTo(lastRead.max(LEAST_AGE)) > 0
        && !start.rule().grid().isBounded()
        && start.pattern().population().compareTo(LEAST_POPULATION) >= 0
        && Traffic.fits(start.pattern())
        && Traffic.fits(timeline.head().pattern())
        && !timeline.trend().isGrowing();
  }

  @Override
  public Optional<Identity> takeTurn() {
    lastRead = timeline.length();
    Optional<Motion> lap = read();
    isInFirstLap = lap.isPresent() && lap.get().period().signum() == 0;
    return lap.filter(motion -> motion.period().signum() > 0 && tried.add(motion))
        .map(motion -> new Recurrence(timeline.start().generation(), motion))
        .flatMap(candidate -> candidate.shortened(timeline).conclude(timeline));
  }

  /** Returns the motion by which the head differs from the state that its tape shows. */
  private Optional<Motion> read() {
    while (firstBeat.size() < Traffic.BEAT) {
      BigInteger phase = BigInteger.valueOf(firstBeat.size());
      firstBeat.add(new Traffic(timeline.advance(timeline.start(), phase), timeline));
    }
    Traffic now = new Traffic(timeline.head(), timeline);
    Optional<Motion> best = Optional.empty();
    int mostVotes = 0;
    for (int phase = 0; phase < Traffic.BEAT; phase++) {
      Reading reading = now.since(firstBeat.get(phase)).orElse(null);
      if (reading != null && reading.votes() > mostVotes) {
        mostVotes = reading.votes();
        BigInteger shown = BigInteger.valueOf(phase + Traffic.BEAT * reading.beats());
        best =
            Optional.of(
                new Motion(
                    timeline.length().subtract(shown),
                    BigInteger.valueOf(reading.dx()),
                    BigInteger.valueOf(reading.dy())));
      }
    }
    return best;
  }
}
