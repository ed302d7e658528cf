package org.lifescope.analysis;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.lifescope.analysis.objects.IndependentObjects;
import org.lifescope.analysis.search.LiveCells;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.rule.Grid;

/**
 * Ships, oscillators and still lifes as they were some generations ago, or will be, if each were
 * alone on the plane with no edge. Under History and Super the markings stay where they are.
 *
 * @param wouldMeet whether they would have met on the way, so that running from the earlier cells
 *     does not give the later
 */
public record Winding(Pattern cells, boolean wouldMeet) {
  /** The run that looks for a meeting is compared after this long, and then after twice as long. */
  private static final long FIRST_RUN_NANOS = 100_000_000;

  /**
   * Winds the cells on, or back by a negative number.
   *
   * @throws IllegalArgumentException with a one-line reason, if some of the cells do not repeat
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public static Winding of(Universe objects, BigInteger generations, Engine engine) {
    Limits.check(generations, "the number of generations");
    if (objects.rule().fillsEmptySpace()
        || (objects.rule().alternates() && generations.testBit(0))) {
      throw new IllegalArgumentException(
          "the background changes under this rule, so objects cannot be wound by that number");
    }
    Universe live = LiveCells.alone(objects.withRule(objects.rule().withGrid(Grid.UNBOUNDED)));
    if (live.pattern().isEmpty()) {
      throw new IllegalArgumentException("there are no live cells to wind");
    }
    IndependentObjects alone = IndependentObjects.of(live, engine);
    Pattern wound = alone.at(generations);
    BigInteger first = generations.min(ZERO);
    Universe earlier = generations.signum() < 0 ? live.withPattern(wound) : live;
    return new Winding(
        objects.pattern().minus(live.pattern()).union(wound),
        meet(earlier, first, generations.max(ZERO), alone, engine));
  }

  /** Runs the objects together. A collision may make chaos, so the run is compared as it goes. */
  private static boolean meet(
      Universe earlier,
      BigInteger first,
      BigInteger last,
      IndependentObjects alone,
      Engine engine) {
    Universe now = earlier;
    BigInteger time = first;
    for (long nanos = FIRST_RUN_NANOS; time.compareTo(last) < 0; nanos *= 2) {
      now = engine.advance(now, last.subtract(time), Progress.timeLimit(nanos, () -> false));
      InterruptCheck.throwIfInterrupted();
      time = first.add(now.generation().subtract(earlier.generation()));
      if (!now.pattern().equals(alone.at(time))) {
        return true;
      }
    }
    return false;
  }
}
