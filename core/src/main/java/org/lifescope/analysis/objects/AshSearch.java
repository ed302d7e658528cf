package org.lifescope.analysis.objects;

import java.math.BigInteger;
import java.util.Optional;
import org.lifescope.analysis.period.LookAheadSearch;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.IncrementalSearch;

/**
 * Tries, once in each doubling of its age, to prove that the pattern has settled into <i>ash</i>:
 * still lifes, oscillators and spaceships that never meet again. {@link ClusterFinder} splits the
 * latest state into clusters that each repeat within a window of generations, and {@link Ash} shows
 * that they stay apart. Ash on a finite grid repeats as a whole, and is left to other searches.
 */
public final class AshSearch implements IncrementalSearch<Ash> {
  private static final int MIN_WINDOW = 4;
  private static final int MAX_WINDOW = 1 << 14;
  private static final long NANOS_PER_CELL = 20_000;

  /** Ships need to be this many windows old for their tracks to have parted. */
  private static final long AGE_IN_WINDOWS = 16;

  private final Evolution evolution;
  private final LookAheadSearch lookAhead;
  private BigInteger nextMeeting;
  private int triedAgeLog2;
  private int widestWindow = MIN_WINDOW;
  private int usualWindow = MIN_WINDOW;
  private boolean lastWindowWasUsual;

  /** After a state proves too full to split, only a clearly emptier one is worth a try. */
  private BigInteger maxPopulation = ClusterFinder.MAX_CELLS;

  public AshSearch(Evolution evolution, LookAheadSearch lookAhead) {
    this.evolution = evolution;
    this.lookAhead = lookAhead;
    this.nextMeeting = evolution.start().generation();
  }

  @Override
  public boolean wantsTurn() {
    return evolution.hasObjects()
        && (isInNewDoubling() || canWiden())
        && evolution.latest().generation().compareTo(nextMeeting) > 0
        && !evolution.start().rule().grid().isFinite()
        && (!evolution.trend().isGrowing() || isLastChance())
        && population().compareTo(maxPopulation) <= 0;
  }

  /** A large pattern's next turn is charged in advance, so that it waits for cheaper searches. */
  @Override
  public long chargedNanos(long spentNanos) {
    return 2 * (spentNanos + NANOS_PER_CELL * population().longValue());
  }

  /** Most ash needs only a short window. While the population is flat, wider ones are tried too. */
  @Override
  public Optional<Ash> takeTurn() {
    boolean widens = canWiden() && (lastWindowWasUsual || !isInNewDoubling());
    widestWindow *= widens ? 2 : 1;
    lastWindowWasUsual = !widens;
    triedAgeLog2 = evolution.age().bitLength();
    int window = widens ? widestWindow : usualWindow;
    var clustering =
        ClusterFinder.find(evolution.latest(), window, /* maxAperiodicCells= */ 0, evolution);
    if (clustering.isEmpty() && window == MIN_WINDOW) {
      maxPopulation = population().subtract(population().shiftRight(3));
    }
    return clustering
        .filter(found -> found.aperiodicCells() == 0 && !found.periodic().isEmpty())
        .flatMap(found -> prove(new Ash(found, evolution), window));
  }

  private BigInteger population() {
    return evolution.latest().pattern().population();
  }

  private boolean isInNewDoubling() {
    return evolution.age().bitLength() > triedAgeLog2;
  }

  private boolean canWiden() {
    return widestWindow < MAX_WINDOW
        && (evolution.trend().isFlat() || isLastChance())
        && evolution.age().compareTo(BigInteger.valueOf(widestWindow * AGE_IN_WINDOWS)) > 0;
  }

  /** An oscillator can be mistaken for a trend, and only the look-ahead would correct that. */
  private boolean isLastChance() {
    return !lookAhead.wantsTurn() && !evolution.trend().isGrowthSustained();
  }

  private Optional<Ash> prove(Ash ash, int window) {
    // On a tube the whole repeats only when it has gone round, which a period search will find.
    boolean isOnTube = evolution.start().rule().grid().isBounded();
    if (!ash.groupsStayApart(window) || (isOnTube && ash.wholeMotion().isPresent())) {
      return Optional.empty();
    }
    Optional<BigInteger> meeting = ash.nextMeeting();
    if (meeting.isEmpty()) {
      return Optional.of(ash);
    }
    usualWindow = window;
    nextMeeting = meeting.get();
    lookAhead.skipTo(nextMeeting);
    return Optional.empty();
  }
}
