package org.lifescope.analysis;

import java.util.Optional;

/** One way of looking for an answer, in turns whose cost at most doubles from one to the next. */
interface IncrementalSearch {
  /** Tells whether what has been seen so far makes a turn worth its time. */
  boolean wantsTurn();

  Optional<Identity> takeTurn();

  /** Returns the time that counts against this search. The one with the least goes next. */
  default long chargedNanos(long spentNanos) {
    return spentNanos;
  }
}
