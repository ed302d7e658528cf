package org.lifescope.analysis.objects;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.search.Cycle;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.text.Numbers;

/**
 * Some cells as ships, oscillators and still lifes, each of which goes its way as if it were alone.
 * It takes the largest groups that repeat, since the parts of an object may not do as the whole
 * does.
 */
public final class IndependentObjects {
  /** More cells than this must repeat as a whole, as a salvo does. */
  private static final BigInteger MOST_CELLS_TO_SPLIT = BigInteger.valueOf(20_000);

  /** In a group of more cells, picking out each object would be slow. */
  private static final BigInteger MOST_CELLS_TO_PICK = BigInteger.valueOf(300);

  private static final int COARSEST_BLOCK_LOG2 = 4;
  private static final int MAX_PERIOD_OF_PART = 128;
  private static final int MAX_PERIOD_OF_WHOLE = 1024;

  /** A cycle, and how far from its own position it is. */
  private record PlacedCycle(Cycle cycle, BigInteger dx, BigInteger dy) {}

  private final Universe start;
  private final Engine engine;
  private final Map<Pattern, Optional<Cycle>> cycleByShape = new HashMap<>();
  private final List<PlacedCycle> objects = new ArrayList<>();

  private IndependentObjects(Universe start, Engine engine) {
    this.start = start;
    this.engine = engine;
  }

  /** Throws {@link IllegalArgumentException} with a one-line reason if some cells do not repeat. */
  public static IndependentObjects of(Universe cells, Engine engine) {
    IndependentObjects split = new IndependentObjects(cells, engine);
    boolean isFew = cells.pattern().population().compareTo(MOST_CELLS_TO_SPLIT) <= 0;
    if (isFew && split.addGroups(cells.pattern(), COARSEST_BLOCK_LOG2)) {
      return split;
    }
    Cycle whole =
        split
            .cycleOf(cells.pattern(), isFew ? MAX_PERIOD_OF_WHOLE : MAX_PERIOD_OF_PART)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "only ships, oscillators and still lifes can be wound, and "
                            + (isFew
                                ? "some of these cells were not seen to repeat"
                                : "more than "
                                    + Numbers.exact(MOST_CELLS_TO_SPLIT)
                                    + " cells only if they repeat as a whole")));
    split.objects.clear();
    split.objects.add(new PlacedCycle(whole, ZERO, ZERO));
    return split;
  }

  /** Returns the cells of all the objects some generations from now, or before it. */
  public Pattern at(BigInteger time) {
    Pattern all = Pattern.empty();
    for (PlacedCycle object : objects) {
      InterruptCheck.throwIfInterrupted();
      all = all.union(object.cycle.at(time).translate(object.dx, object.dy));
    }
    return all;
  }

  private boolean addGroups(Pattern cells, int blockLog2) {
    return Groups.of(cells, blockLog2).stream()
        .allMatch(
            group ->
                addWhole(group)
                    || addPicked(group)
                    || (blockLog2 > 0 && addGroups(group, blockLog2 - 1)));
  }

  private boolean addWhole(Pattern group) {
    Optional<Cycle> cycle =
        cycleByShape.computeIfAbsent(
            Geometry.atOrigin(group), shape -> cycleOf(shape, MAX_PERIOD_OF_PART));
    cycle.ifPresent(
        found -> objects.add(new PlacedCycle(found, group.bounds().left(), group.bounds().top())));
    return cycle.isPresent();
  }

  /** An object that is picked may take in earlier ones, as a shuttle does its blocks. */
  private boolean addPicked(Pattern group) {
    if (group.population().compareTo(MOST_CELLS_TO_PICK) > 0) {
      return false;
    }
    List<Cycle> picked = new ArrayList<>();
    for (Pattern rest = group; !rest.isEmpty(); ) {
      Position cell = Cells.of(rest).iterator().next();
      Cycle cycle = pick(group, cell);
      if (cycle == null) {
        return false;
      }
      Pattern cells = cycle.phases().get(0);
      picked.removeIf(earlier -> earlier.phases().get(0).minus(cells).isEmpty());
      if (picked.stream()
          .anyMatch(earlier -> !earlier.phases().get(0).intersect(cells).isEmpty())) {
        return false;
      }
      picked.add(cycle);
      rest = rest.minus(cells);
    }
    picked.forEach(cycle -> objects.add(new PlacedCycle(cycle, ZERO, ZERO)));
    return true;
  }

  private @Nullable Cycle pick(Pattern group, Position cell) {
    try {
      return ObjectPicker.pick(start.withPattern(group), cell.x(), cell.y(), engine)
          .map(ObjectPicker.Picked::cycle)
          .orElse(null);
    } catch (LimitException tooLarge) {
      return null;
    }
  }

  private Optional<Cycle> cycleOf(Pattern cells, int maxPeriod) {
    BigInteger most = cells.population().shiftLeft(4);
    return Cycle.find(
        start.withPattern(cells),
        maxPeriod,
        phase -> phase.population().compareTo(most) <= 0,
        engine);
  }
}
