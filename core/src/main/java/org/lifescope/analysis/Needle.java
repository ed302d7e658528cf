package org.lifescope.analysis;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.lifescope.analysis.matching.FoundCopies;
import org.lifescope.analysis.matching.MatchSearch;
import org.lifescope.analysis.matching.Shape;
import org.lifescope.analysis.search.Cycle;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.analysis.search.LiveCells;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.text.Numbers;

/**
 * A small pattern to look for, in any of its eight orientations and, if it repeats, in any phase. A
 * <i>copy</i> of it is isolated: its cells match, state for state, and no other live cell touches
 * them, even at a corner. Under History and Super only the live cells count. Immutable.
 *
 * <p>An interrupt ends any long call with {@link java.util.concurrent.CancellationException}.
 */
public final class Needle {
  /** The most cells that a needle may measure across or down. */
  public static final int MAX_EXTENT = 500;

  /** A needle with a longer period is found only in the phase that was given. */
  public static final int MAX_PERIOD = 1024;

  private static final BigInteger MAX_CELLS_IN_ALL_PHASES = BigInteger.valueOf(100_000);

  private final Rule rule;

  private final List<Shape> shapes;
  private final int extent;

  private Needle(Rule rule, List<Pattern> phases) {
    this.rule = rule;

    Map<Pattern, Shape> distinct = new LinkedHashMap<>();
    for (Pattern phase : phases) {
      for (Symmetry symmetry : Symmetry.values()) {
        distinct.computeIfAbsent(
            Geometry.atOrigin(phase.transform(symmetry)), cells -> new Shape(cells, symmetry));
      }
    }
    shapes = List.copyOf(distinct.values());
    extent = shapes.stream().mapToInt(Shape::extent).max().orElseThrow();
  }

  /**
   * Works out the phases of some cells, under the rule of the patterns that will be searched.
   *
   * @throws IllegalArgumentException if there are no live cells
   * @throws LimitException if they are too many or too far apart
   */
  public static Needle of(Universe cells, Engine engine) {
    Universe live = LiveCells.alone(cells);
    checkSize(live.pattern(), "needle");
    List<Pattern> phases =
        live.rule().fillsEmptySpace()
            ? List.of(live.pattern())
            : Cycle.find(live, MAX_PERIOD, Needle::isSmallEnough, engine)
                .map(Cycle::phases)
                .orElse(List.of(live.pattern()));
    if (phases.stream()
            .map(Pattern::population)
            .reduce(ZERO, BigInteger::add)
            .compareTo(MAX_CELLS_IN_ALL_PHASES)
        > 0) {
      throw new LimitException(
          "the needle's "
              + phases.size()
              + " phases are beyond the limit of "
              + Numbers.exact(MAX_CELLS_IN_ALL_PHASES)
              + " cells in all");
    }
    return new Needle(cells.rule(), phases);
  }

  /** Finds every copy. The cost follows the pattern's distinct parts, and not its cells. */
  public Matches findIn(Pattern pattern) {
    return findIn(pattern, share -> {});
  }

  /** Does the same, and tells {@code progress} roughly how much is done, from 0 to 1. */
  public Matches findIn(Pattern pattern, DoubleConsumer progress) {
    return new Matches(MatchSearch.run(liveCellsOf(pattern), shapes, extent, progress));
  }

  /**
   * Puts a replacement in the place of every copy, turned as that copy is, and with the same
   * top-left corner. The replacement has the limits of a needle.
   */
  public Pattern replaceIn(Pattern pattern, Pattern replacement) {
    checkSize(replacement, "replacement");
    Map<Symmetry, Shape> turned = new EnumMap<>(Symmetry.class);
    for (Symmetry symmetry : Symmetry.values()) {
      turned.put(symmetry, new Shape(Geometry.atOrigin(replacement.transform(symmetry)), symmetry));
    }
    int larger = Math.max(extent, Geometry.extent(replacement).intValue());
    FoundCopies copies = MatchSearch.run(liveCellsOf(pattern), shapes, larger, share -> {});
    return pattern
        .minus(copies.draw(shape -> shape))
        .union(copies.draw(shape -> Objects.requireNonNull(turned.get(shape.symmetry))));
  }

  private Pattern liveCellsOf(Pattern pattern) {
    return LiveCells.alone(Universe.of(pattern).withRule(rule)).pattern();
  }

  private static boolean isSmallEnough(Pattern cells) {
    return Geometry.extent(cells).compareTo(BigInteger.valueOf(MAX_EXTENT)) <= 0
        && cells.population().compareTo(MAX_CELLS_IN_ALL_PHASES) <= 0;
  }

  private static void checkSize(Pattern cells, String name) {
    if (cells.isEmpty()) {
      throw new IllegalArgumentException("the " + name + " has no live cells");
    }
    if (!isSmallEnough(cells)) {
      throw new LimitException(
          "the %s is beyond the limit of %d by %d, or of %s live cells"
              .formatted(name, MAX_EXTENT, MAX_EXTENT, Numbers.exact(MAX_CELLS_IN_ALL_PHASES)));
    }
  }
}
