package org.lifescope.analysis.objects;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.search.Cycle;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;

/**
 * Finds the object that a cell belongs to. It starts with the cells that are connected to that one,
 * and adds the nearest connected parts until they repeat by themselves as they do in company. So it
 * takes a whole pulsar, whose bars would be blinkers alone, and one block of a pair.
 */
public final class ObjectPicker {
  /** Cells further than this from the one that was picked are not looked at. */
  private static final BigInteger REACH = BigInteger.valueOf(64);

  /** A miss by this many cells still picks an object. */
  private static final BigInteger TOLERANCE = BigInteger.TWO;

  private static final int MAX_PERIOD = 128;
  private static final int MOST_PARTS = 32;
  private static final int LONGEST_GAP = 16;

  /**
   * An object must keep to its company for this long, since a part may do so by chance for less.
   */
  private static final int LEAST_GENERATIONS = 6;

  /** The cells that were picked, and their cycle if they have one. */
  public record Picked(Pattern cells, @Nullable Cycle cycle) {}

  private final Engine engine;

  /** The surroundings in each generation so far. */
  private final List<Universe> company = new ArrayList<>();

  private ObjectPicker(Universe surroundings, Engine engine) {
    this.engine = engine;
    company.add(surroundings);
  }

  /**
   * Takes a universe without markings. Throws {@link LimitException} if the object is too large.
   */
  public static Optional<Picked> pick(
      Universe universe, BigInteger x, BigInteger y, Engine engine) {
    Box cell = new Box(x, y, ONE, ONE);
    Box near = cell.grown(REACH);
    Pattern surroundings = universe.pattern().crop(near.grown(REACH));
    List<Pattern> parts = Groups.of(surroundings.crop(near), 0);
    Pattern seed = nearest(parts, cell, surroundings);
    if (seed == null) {
      return Optional.empty();
    }
    if (!near.grown(ONE.negate()).contains(seed.bounds())) {
      throw new LimitException(
          "the object reaches beyond the limit of " + REACH + " cells from there");
    }
    if (universe.rule().fillsEmptySpace()) {
      return Optional.of(new Picked(seed, null));
    }
    Universe start =
        universe.withPattern(surroundings).withRule(universe.rule().withGrid(Grid.UNBOUNDED));
    ObjectPicker picker = new ObjectPicker(start, engine);
    Picked picked = picker.grow(seed, parts);
    return Optional.of(
        picked.cycle != null ? picked : picker.grow(seed, picker.withoutShips(parts)));
  }

  private static @Nullable Pattern nearest(List<Pattern> parts, Box cell, Pattern all) {
    for (BigInteger miss = ZERO; miss.compareTo(TOLERANCE) <= 0; miss = miss.add(ONE)) {
      Pattern hit = all.crop(cell.grown(miss));
      if (!hit.isEmpty()) {
        return parts.stream()
            .filter(part -> !part.intersect(hit).isEmpty())
            .findFirst()
            .orElse(null);
      }
    }
    return null;
  }

  private Picked grow(Pattern seed, List<Pattern> parts) {
    List<Pattern> rest = new ArrayList<>(parts);
    rest.remove(seed);
    List<Pattern> taken = new ArrayList<>(List.of(seed));
    List<Pattern> withinReach = new ArrayList<>(taken);
    while (inCompany(taken).isEmpty()) {
      Pattern next =
          rest.stream().min(Comparator.comparingLong(part -> gap(part, taken))).orElse(null);
      if (next == null || gap(next, taken) > LONGEST_GAP || taken.size() == MOST_PARTS) {
        return aboutToMeet(withinReach);
      }
      if (withinReach.size() == taken.size() && gap(next, taken) <= MovingBox.REACH) {
        withinReach.add(next);
      }
      rest.remove(next);
      taken.add(next);
    }
    dropBystanders(taken);
    return new Picked(unionOf(taken), inCompany(taken).orElseThrow());
  }

  /** A ship that passes by would keep an oscillator and its surroundings from repeating. */
  private List<Pattern> withoutShips(List<Pattern> parts) {
    return parts.size() > MOST_PARTS
        ? parts
        : parts.stream()
            .filter(
                part -> inCompany(List.of(part)).filter(cycle -> cycle.motion().moves()).isEmpty())
            .toList();
  }

  /** Parts were added by distance, so some may have nothing to do with the first. */
  private void dropBystanders(List<Pattern> taken) {
    for (int i = taken.size() - 2; i > 0; i--) {
      Pattern part = taken.remove(i);
      if (inCompany(taken).isEmpty()) {
        taken.add(i, part);
      }
    }
  }

  /** A ship that is about to hit something still repeats alone. Failing that, all are taken. */
  private Picked aboutToMeet(List<Pattern> parts) {
    for (int count = 1; count <= Math.min(parts.size(), 3); count++) {
      Pattern cells = unionOf(parts.subList(0, count));
      Optional<Cycle> cycle =
          Cycle.find(company.get(0).withPattern(cells), MAX_PERIOD, ObjectPicker::isSmall, engine);
      if (cycle.isPresent()) {
        return new Picked(cells, cycle.get());
      }
    }
    return new Picked(unionOf(parts), null);
  }

  /** Returns the cycle of some parts, if each of its cells is also alive among their company. */
  private Optional<Cycle> inCompany(List<Pattern> parts) {
    AtomicInteger time = new AtomicInteger();
    return Cycle.find(
            company.get(0).withPattern(unionOf(parts)),
            MAX_PERIOD,
            phase -> isSmall(phase) && isAmongCompany(phase, time.getAndIncrement()),
            engine)
        .filter(
            cycle ->
                IntStream.rangeClosed(1, LEAST_GENERATIONS)
                    .allMatch(later -> isAmongCompany(cycle.at(BigInteger.valueOf(later)), later)));
  }

  private boolean isAmongCompany(Pattern cells, int time) {
    while (company.size() <= time) {
      company.add(Cycle.advance(company.get(company.size() - 1), ONE, engine));
    }
    return company.get(time).pattern().intersect(cells).equals(cells);
  }

  private static boolean isSmall(Pattern cells) {
    return Geometry.extent(cells).compareTo(REACH.shiftLeft(1)) <= 0;
  }

  private static Pattern unionOf(List<Pattern> parts) {
    return parts.stream().reduce(Pattern.empty(), Pattern::union);
  }

  /** Returns the least distance from a part's bounds to those of some others. */
  private static long gap(Pattern part, List<Pattern> others) {
    Box one = part.bounds();
    return others.stream()
        .map(Pattern::bounds)
        .mapToLong(
            other ->
                one.left()
                    .subtract(other.right())
                    .max(other.left().subtract(one.right()))
                    .max(one.top().subtract(other.bottom()))
                    .max(other.top().subtract(one.bottom()))
                    .longValue())
        .min()
        .orElseThrow();
  }
}
