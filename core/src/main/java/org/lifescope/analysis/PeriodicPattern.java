package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;

/** Every phase of something that repeats by itself, on the plane with no edge. */
final class PeriodicPattern {
  private static final long MAX_CELLS_IN_ALL_PHASES = 1 << 20;

  private final List<Set<Point>> phases;
  private final Motion motion;
  private final boolean startsOdd;
  private final Box hull;

  private PeriodicPattern(List<Pattern> phases, Motion motion, boolean startsOdd) {
    this.phases = phases.stream().map(Point::setOf).toList();
    this.motion = motion;
    this.startsOdd = startsOdd;
    this.hull = phases.stream().map(Pattern::bounds).reduce(MovingBox::hull).orElseThrow();
  }

  /** Runs a pattern a generation at a time, with its grid taken away, until it recurs. */
  static Optional<PeriodicPattern> find(Universe first, int maxPeriod, Evolution timeline) {
    List<Pattern> phases = new ArrayList<>();
    long cells = 0;
    Universe now = first.withRule(first.rule().withGrid(Grid.UNBOUNDED));
    while (phases.size() < maxPeriod
        && cells <= MAX_CELLS_IN_ALL_PHASES
        && !now.pattern().isEmpty()) {
      phases.add(now.pattern());
      cells += now.pattern().population().longValue();
      now = timeline.advance(now, BigInteger.ONE);
      Motion motion =
          Motion.between(
              first.pattern().bounds(), now.pattern().bounds(), BigInteger.valueOf(phases.size()));
      boolean inStep = !first.rule().alternates() || phases.size() % 2 == 0;
      if (inStep && motion.takes(first.pattern(), now.pattern())) {
        return Optional.of(new PeriodicPattern(phases, motion, first.generation().testBit(0)));
      }
    }
    return Optional.empty();
  }

  int period() {
    return phases.size();
  }

  Motion motion() {
    return motion;
  }

  Set<Point> phase(int index) {
    return phases.get(index);
  }

  /** Tells whether a phase falls on an odd generation. */
  boolean isOdd(int index) {
    return startsOdd != (index % 2 == 1);
  }

  /** Returns the least box around all the phases of one period. */
  Box hull() {
    return hull;
  }
}
