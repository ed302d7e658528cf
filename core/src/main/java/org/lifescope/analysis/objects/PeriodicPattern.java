package org.lifescope.analysis.objects;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.lifescope.analysis.search.Cycle;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Position;

/** Every phase of a still life, oscillator or spaceship, alone on the plane with no edge. */
final class PeriodicPattern {
  private static final long MAX_CELLS_IN_ALL_PHASES = 1 << 20;

  private final List<Set<Position>> phases;
  private final Motion motion;
  private final boolean startsOdd;
  private final Box bounds;

  private PeriodicPattern(List<Pattern> phases, Motion motion, boolean startsOdd) {
    this.phases = phases.stream().map(Cells::of).toList();
    this.motion = motion;
    this.startsOdd = startsOdd;
    this.bounds = phases.stream().map(Pattern::bounds).reduce(Box::union).orElseThrow();
  }

  /** Advances a pattern a generation at a time, with its grid taken away, until it recurs. */
  static Optional<PeriodicPattern> find(Universe first, int maxPeriod, Evolution evolution) {
    AtomicLong cells = new AtomicLong();
    return Cycle.find(
            first,
            maxPeriod,
            phase -> cells.getAndAdd(phase.population().longValue()) <= MAX_CELLS_IN_ALL_PHASES,
            now -> evolution.advance(now, BigInteger.ONE))
        .map(
            cycle ->
                new PeriodicPattern(cycle.phases(), cycle.motion(), first.generation().testBit(0)));
  }

  int period() {
    return phases.size();
  }

  Motion motion() {
    return motion;
  }

  Set<Position> phase(int index) {
    return phases.get(index);
  }

  /** Tells whether a phase falls on an odd generation. */
  boolean isOdd(int index) {
    return startsOdd != (index % 2 == 1);
  }

  /** Returns the least box around all the phases of one period. */
  Box bounds() {
    return bounds;
  }
}
