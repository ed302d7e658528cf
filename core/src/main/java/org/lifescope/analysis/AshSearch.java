package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;

/**
 * Tries to prove that the head has settled, once in each octave. On a finite grid nothing escapes,
 * so what settles there repeats as a whole, and the other searches find it.
 */
final class AshSearch implements Search {
  private static final int LEAST_WINDOW = 4;
  private static final int MAX_WINDOW = 1 << 14;

  /** Ships need to be this many windows old for their tracks to have parted. */
  private static final int AGE_IN_WINDOWS_LOG2 = 10;

  private final Timeline timeline;
  private final Scout scout;
  private int surveyedOctave;
  private int nextWindow = LEAST_WINDOW;

  AshSearch(Timeline timeline, Scout scout) {
    this.timeline = timeline;
    this.scout = scout;
  }

  @Override
  public boolean wantsTurn() {
    Grid grid = timeline.start().rule().grid();
    boolean hasNews =
        timeline.length().bitLength() > surveyedOctave
            || (!scout.wantsTurn() && nextWindow <= MAX_WINDOW);
    return hasNews && !timeline.head().pattern().isEmpty()
        && (!grid.isBounded() || Cover.isTube(grid))
        && !timeline.trend().isGrowing()
        && Surveyor.canSurvey(timeline.head().pattern());
  }

  /** The window doubles with each turn, as far as the pattern's age allows. */
  @Override
  public Optional<Identity> takeTurn() {
    surveyedOctave = timeline.length().bitLength();
    BigInteger allowed = timeline.length().shiftRight(AGE_IN_WINDOWS_LOG2);
    int window = Math.min(nextWindow, MAX_WINDOW);
    if (allowed.compareTo(BigInteger.valueOf(window)) > 0) {
      nextWindow = 2 * window;
    }
    return survey(timeline.head(), window);
  }

  private Optional<Identity> survey(Universe state, int window) {
    Optional<List<Part>> parts = Surveyor.of(state, window, timeline).flatMap(Surveyor::partsIfAllRepeat);
    if (parts.isEmpty()) {
      return Optional.empty();
    }
    Ash ash = new Ash(state, parts.get(), timeline);
    if (!ash.isCoveredBy(window)) {
      return Optional.empty();
    }
    Optional<BigInteger> meeting = ash.nextMeeting();
    if (meeting.isPresent()) {
      scout.skipTo(meeting.get());
      return Optional.empty();
    }
    Optional<Recurrence> whole = ash.asWhole();
    if (whole.isPresent()) {
      return whole.get().shortened(timeline).conclude(timeline);
    }
    return Optional.of(
        Identity.settles(ash.firstState(), Census.of(parts.get(), state, timeline), null));
  }
}
