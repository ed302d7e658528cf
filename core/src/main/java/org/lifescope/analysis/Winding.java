package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lifescope.analysis.objects.Groups;
import org.lifescope.analysis.search.Cycle;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.analysis.search.LiveCells;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.text.Numbers;

/**
 * Ships, oscillators and still lifes as they were some generations ago, or will be, if each were
 * alone on the plane with no edge. Under History and Super the markings stay where they are.
 *
 * @param wouldMeet whether they would have met on the way, so that running from the earlier cells
 *     does not give the later
 */
public record Winding(Pattern cells, boolean wouldMeet) {
  /** More cells than this are wound only if they repeat as a whole, as a salvo does. */
  private static final BigInteger MOST_CELLS_TO_SPLIT = BigInteger.valueOf(20_000);

  private static final int COARSEST_BLOCK_LOG2 = 3;
  private static final int MAX_PERIOD_OF_PART = 128;
  private static final int MAX_PERIOD_OF_WHOLE = 1024;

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
    Winder winder = new Winder(live, generations, engine);
    boolean isFew = live.pattern().population().compareTo(MOST_CELLS_TO_SPLIT) <= 0;
    Pattern wound =
        (isFew ? winder.inGroups(live.pattern(), COARSEST_BLOCK_LOG2) : Optional.<Pattern>empty())
            .or(
                () ->
                    winder.asWhole(
                        live.pattern(), isFew ? MAX_PERIOD_OF_WHOLE : MAX_PERIOD_OF_PART))
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "only ships, oscillators and still lifes can be wound, and "
                            + (isFew
                                ? "some of these cells do not repeat"
                                : "more than "
                                    + Numbers.exact(MOST_CELLS_TO_SPLIT)
                                    + " cells only if they repeat as a whole")));
    boolean isBack = generations.signum() < 0;
    Pattern ran =
        Cycle.advance(isBack ? live.withPattern(wound) : live, generations.abs(), engine).pattern();
    return new Winding(
        objects.pattern().minus(live.pattern()).union(wound),
        !ran.equals(isBack ? live.pattern() : wound));
  }

  /** Winds the largest groups that repeat, since the parts of an object may not do as it does. */
  private static final class Winder {
    private final Universe start;
    private final BigInteger generations;
    private final Engine engine;
    private final Map<Pattern, Optional<Pattern>> woundByShape = new HashMap<>();

    Winder(Universe start, BigInteger generations, Engine engine) {
      this.start = start;
      this.generations = generations;
      this.engine = engine;
    }

    Optional<Pattern> inGroups(Pattern cells, int blockLog2) {
      Pattern all = Pattern.empty();
      for (Pattern group : Groups.of(cells, blockLog2)) {
        Box place = group.bounds();
        Optional<Pattern> wound =
            woundByShape
                .computeIfAbsent(
                    Geometry.atOrigin(group), shape -> asWhole(shape, MAX_PERIOD_OF_PART))
                .map(shape -> shape.translate(place.left(), place.top()))
                .or(() -> blockLog2 == 0 ? Optional.empty() : inGroups(group, blockLog2 - 1));
        if (wound.isEmpty()) {
          return wound;
        }
        all = all.union(wound.get());
      }
      return Optional.of(all);
    }

    Optional<Pattern> asWhole(Pattern cells, int maxPeriod) {
      BigInteger most = cells.population().shiftLeft(4);
      return Cycle.find(
              start.withPattern(cells),
              maxPeriod,
              phase -> phase.population().compareTo(most) <= 0,
              engine)
          .map(cycle -> cycle.at(generations));
    }
  }
}
