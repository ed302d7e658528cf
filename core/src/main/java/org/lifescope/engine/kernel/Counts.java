package org.lifescope.engine.kernel;

import org.jspecify.annotations.Nullable;
import org.lifescope.rule.Rule;

/** The neighbour counts that give birth and survival, count n in bit n. */
record Counts(int birth, int survival) {
  private static final int CENTRE = 1 << 4;

  /** Returns null if the rule depends on more than the count of eight neighbours. */
  static @Nullable Counts of(Rule rule, boolean oddGeneration) {
    int alive = 0;
    int dead = 0;
    for (int neighbourhood = 0; neighbourhood < 512; neighbourhood++) {
      int count = Integer.bitCount(neighbourhood & ~CENTRE);
      int bit = 1 << (count + (neighbourhood & CENTRE));
      if (rule.next(neighbourhood, oddGeneration) == 0) {
        dead |= bit;
      } else {
        alive |= bit;
      }
    }
    return (alive & dead) == 0 ? new Counts(alive & 0x1FF, alive >> CENTRE) : null;
  }

  boolean isLife() {
    return birth == 0b1000 && survival == 0b1100;
  }
}
