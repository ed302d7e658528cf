package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Optional;
import org.lifescope.pattern.Universe;

/**
 * Tries to prove that the head has settled, once in each octave. On a finite grid nothing escapes,
 * so what settles there repeats as a whole, and the other searches find it.
 */
final class AshSearch implements IncrementalSearch {
  private static final int LEAST_WINDOW = 4;
  private static final int MAX_WINDOW = 1 << 14;
  private static final long NANOS_PER_CELL = 20_000;

  /** Ships need to be this many windows old for their tracks to have parted. */
  private static final int AGE_IN_WINDOWS = 16;

  private final Evolution timeline;
  private final LookAheadSearch scout;
  private BigInteger waitingUntil;
  private int surveyedOctave;
  private int widestWindow = LEAST_WINDOW;
  private int usualWindow = LEAST_WINDOW;
  private boolean triedUsual;

  /** After a state proves too full to survey, only a clearly emptier one is worth a try. */
  private BigInteger mostCells = ClusterFinder.MAX_CELLS;

  AshSearch(Evolution timeline, LookAheadSearch scout) {
    this.timeline = timeline;
    this.scout = scout;
    this.waitingUntil = timeline.start().generation();
  }

  @Override
  public boolean wantsTurn() {
    return (isInNewOctave() || canWiden())
        && timeline.head().generation().compareTo(waitingUntil) > 0
        && !UnrolledGrid.isFinite(timeline.start().rule().grid())
        && (!timeline.trend().isGrowing() || isLastChance())
        && population().compareTo(mostCells) <= 0;
  }

  /** A survey of a large pattern is charged in advance, so that it waits for cheaper searches. */
  @Override
  public long chargedNanos(long spentNanos) {
    return 2 * (spentNanos + NANOS_PER_CELL * population().longValue());
  }

  /** Most ash needs only the least window. A quiet pattern that fails it gets ever wider ones. */
  @Override
  public Optional<Identity> takeTurn() {
    boolean widens = canWiden() && (triedUsual || !isInNewOctave());
    widestWindow *= widens ? 2 : 1;
    triedUsual = !widens;
    surveyedOctave = timeline.length().bitLength();
    int window = widens ? widestWindow : usualWindow;
    Optional<ClusterFinder> surveyor = ClusterFinder.of(timeline.head(), window, timeline);
    if (surveyor.isEmpty() && window == LEAST_WINDOW) {
      mostCells = population().subtract(population().shiftRight(3));
    }
    return surveyor
        .flatMap(ClusterFinder::surveyIfAllRepeat)
        .filter(survey -> !survey.parts().isEmpty())
        .flatMap(survey -> prove(survey, window));
  }

  private BigInteger population() {
    return timeline.head().pattern().population();
  }

  private boolean isInNewOctave() {
    return timeline.length().bitLength() > surveyedOctave;
  }

  private boolean canWiden() {
    return widestWindow < MAX_WINDOW
        && (timeline.trend().isLevel() || isLastChance())
        && timeline.length().compareTo(BigInteger.valueOf((long) widestWindow * AGE_IN_WINDOWS))
            > 0;
  }

  /**
   * Samples of an oscillator can look like a trend, and after the scout's last none corrects it.
   */
  private boolean isLastChance() {
    return !scout.wantsTurn() && !timeline.trend().isSustained();
  }

  private Optional<Identity> prove(Clustering survey, int window) {
    Ash ash = new Ash(survey, timeline);
    // On a tube a whole repeats only when it has gone round, which the sweep will find.
    if (!ash.isCoveredBy(window)
        || (survey.state().rule().grid().isBounded() && ash.wholeMotion().isPresent())) {
      return Optional.empty();
    }
    Optional<BigInteger> meeting = ash.nextMeeting();
    if (meeting.isPresent()) {
      usualWindow = window;
      waitingUntil = meeting.get();
      scout.skipTo(waitingUntil);
      return Optional.empty();
    }
    Universe first = ash.firstState();
    Motion whole = ash.wholeMotion().orElse(null);
    if (whole != null && first.equals(timeline.start())) {
      return Optional.of(Identity.periodic(whole, timeline));
    }
    return Optional.of(Identity.settles(first, Census.of(survey, timeline), whole));
  }
}
