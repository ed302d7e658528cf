package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Optional;

/**
 * Finds any period in steps that number about its square root. A round looks at n consecutive
 * generations, the baby steps, and then at every nth, the giant steps. Each giant step tries the
 * next n periods at once, so the first match is the least period.
 */
final class BabyStepGiantStepSearch implements IncrementalSearch {
  private static final int MAX_BABY_STEPS = 1 << 17;
  private static final int GIANT_STEPS_PER_BABY_STEP = 2;

  private final Evolution timeline;
  private final Fingerprints fingerprints;
  private final TapeSearch clock;
  private int babySteps = 16;

  BabyStepGiantStepSearch(Evolution timeline, Fingerprints fingerprints, TapeSearch clock) {
    this.clock = clock;
    this.timeline = timeline;
    this.fingerprints = fingerprints;
  }

  @Override
  public boolean wantsTurn() {
    return babySteps <= MAX_BABY_STEPS && !timeline.trend().isExpanding() && !clock.isInFirstLap();
  }

  /** Starts from the head, since the pattern may have come into its cycle only lately. */
  @Override
  public Optional<Identity> takeTurn() {
    int stride = babySteps;
    babySteps *= 2;
    SeenStates sightings = new SeenStates(fingerprints);
    BigInteger from = timeline.head().generation();
    long last = (long) GIANT_STEPS_PER_BABY_STEP * stride * stride;
    for (long offset = 0; offset <= last; offset += offset < stride ? 1 : stride) {
      Optional<Recurrence> match = sightings.add(timeline.at(from.add(BigInteger.valueOf(offset))));
      if (match.isPresent()) {
        // Only a cycle that was running when the round began has had every shorter period tried.
        return new Recurrence(from, match.get().motion())
            .conclude(timeline)
            .or(() -> match.get().shortened(timeline).conclude(timeline));
      }
    }
    return Optional.empty();
  }
}
