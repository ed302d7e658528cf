package org.lifescope.analysis.search;

import java.util.Optional;

/**
 * One way of looking for an answer. No search suits every pattern, so each works in turns, whose
 * cost at most doubles from one to the next, and they share one {@link Evolution}.
 *
 * @param <T> what the search finds
 */
public interface IncrementalSearch<T> {
  /** Tells whether what has been seen so far makes a turn worth its time. */
  boolean wantsTurn();

  Optional<T> takeTurn();

  /** Returns the time that counts against this search. The one with the least goes next. */
  default long chargedNanos(long spentNanos) {
    return spentNanos;
  }
}
