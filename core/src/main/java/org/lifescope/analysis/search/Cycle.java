package org.lifescope.analysis.search;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.rule.Grid;

/** The phases of a pattern that repeats when alone on the plane with no edge, and its motion. */
public record Cycle(List<Pattern> phases, Motion motion) {
  /**
   * Advances a pattern a generation at a time, with its grid taken away, until it recurs.
   *
   * @param mayGoOn is given each phase in turn, and ends the search by refusing it
   */
  public static Optional<Cycle> find(
      Universe first, int maxPeriod, Predicate<Pattern> mayGoOn, UnaryOperator<Universe> step) {
    List<Pattern> phases = new ArrayList<>();
    Universe now = first.withRule(first.rule().withGrid(Grid.UNBOUNDED));
    while (phases.size() < maxPeriod && !now.pattern().isEmpty() && mayGoOn.test(now.pattern())) {
      phases.add(now.pattern());
      now = step.apply(now);
      BigInteger period = BigInteger.valueOf(phases.size());
      Motion motion = Motion.between(first.pattern().bounds(), now.pattern().bounds(), period);
      if (motion.isPossibleUnder(first.rule()) && motion.maps(first.pattern(), now.pattern())) {
        return Optional.of(new Cycle(List.copyOf(phases), motion));
      }
    }
    return Optional.empty();
  }

  /** Does the same on an engine. An interrupt throws {@link CancellationException}. */
  public static Optional<Cycle> find(
      Universe first, int maxPeriod, Predicate<Pattern> mayGoOn, Engine engine) {
    return find(first, maxPeriod, mayGoOn, now -> advance(now, ONE, engine));
  }

  /** Advances all the way, or throws {@link CancellationException} if it is interrupted. */
  public static Universe advance(Universe start, BigInteger generations, Engine engine) {
    Universe end = engine.advance(start, generations, Progress.NONE);
    InterruptCheck.throwIfInterrupted();
    return end;
  }

  /** Returns the cells some generations after the first phase, or before it. */
  public Pattern at(BigInteger time) {
    Position moved = motion.displacementAfter(Geometry.floorDiv(time, motion.period()));
    return phases.get(time.mod(motion.period()).intValue()).translate(moved.x(), moved.y());
  }
}
