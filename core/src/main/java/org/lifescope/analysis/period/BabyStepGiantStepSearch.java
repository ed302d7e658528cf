package org.lifescope.analysis.period;

import java.math.BigInteger;
import java.util.Optional;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.IncrementalSearch;

/**
 * Finds any period P in about √P jumps. A turn looks at n consecutive generations, the baby steps,
 * and then at every nth, the giant steps. Comparing a giant step with the baby steps tries the next
 * n periods at once, so the first match is the least period. Each turn doubles n.
 */
public final class BabyStepGiantStepSearch implements IncrementalSearch<Recurrence> {
  private static final int MAX_BABY_STEPS = 1 << 17;
  private static final int GIANT_STEPS_PER_BABY_STEP = 2;

  private final Evolution evolution;
  private final Fingerprints fingerprints;
  private final TapeSearch tape;
  private long babySteps = 16;

  public BabyStepGiantStepSearch(Evolution evolution, Fingerprints fingerprints, TapeSearch tape) {
    this.evolution = evolution;
    this.fingerprints = fingerprints;
    this.tape = tape;
  }

  @Override
  public boolean wantsTurn() {
    return babySteps <= MAX_BABY_STEPS && !evolution.trend().isExpanding() && !tape.isPromising();
  }

  /** Starts from the latest state, since the pattern may have begun to repeat only lately. */
  @Override
  public Optional<Recurrence> takeTurn() {
    SeenStates seen = new SeenStates(fingerprints);
    BigInteger from = evolution.latest().generation();
    long n = babySteps;
    babySteps *= 2;
    for (long time = 0; time <= GIANT_STEPS_PER_BABY_STEP * n * n; time += time < n ? 1 : n) {
      Optional<Recurrence> match = seen.add(evolution.at(from.add(BigInteger.valueOf(time))));
      if (match.isPresent()) {
        // The match is known to be the least only if the pattern repeated from the first baby step.
        return new Recurrence(from, match.get().motion())
            .prove(evolution)
            .or(() -> match.get().withLeastPeriod(evolution).prove(evolution));
      }
    }
    return Optional.empty();
  }
}
