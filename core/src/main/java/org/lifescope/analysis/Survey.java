package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * A state cut into clusters that stay out of each other's reach for a window of generations.
 *
 * @param parts the clusters that, by themselves, repeat within the window
 * @param restless the shapes of the others, each moved to the origin
 */
record Survey(List<Part> parts, List<Set<Point>> restless) {
  /** The most cells that may be alive at some time in a window. */
  static final int MAX_CELLS = 1 << 20;

  /** Returns nothing if there are too many cells. */
  static Optional<Survey> of(Universe state, int window, Timeline timeline) {
    Pattern footprint = state.pattern();
    Universe now = state;
    for (int i = 0; i < window && isSmall(footprint); i++) {
      now = timeline.advance(now, BigInteger.ONE);
      footprint = footprint.union(now.pattern());
    }
    return isSmall(footprint)
        ? Optional.of(new Surveyor(state, footprint, window, timeline).survey())
        : Optional.empty();
  }

  static boolean isSmall(Pattern pattern) {
    return pattern.population().compareTo(BigInteger.valueOf(MAX_CELLS)) <= 0;
  }

  private static final class Surveyor {
    private final Universe state;
    private final int window;
    private final Timeline timeline;
    private final Cover cover;
    private final Set<Point> alive;
    private final Set<Point> footprint;

    /** For each cell of the footprint that a cluster has taken, which copy of it that was. */
    private final Map<Point, Point> taken = new HashMap<>();

    private final Map<Set<Point>, Optional<Cycle>> cycleByShape = new HashMap<>();
    private final Survey survey = new Survey(new ArrayList<>(), new ArrayList<>());

    Surveyor(Universe state, Pattern footprint, int window, Timeline timeline) {
      this.state = state;
      this.window = window;
      this.timeline = timeline;
      this.cover = new Cover(state.rule().grid());
      this.alive = Point.setOf(state.pattern());
      this.footprint = Point.setOf(footprint);
    }

    Survey survey() {
      for (Point cell : alive) {
        if (!taken.containsKey(cell)) {
          addClusterOf(cell);
        }
      }
      return survey;
    }

    private void addClusterOf(Point seed) {
      Set<Point> cells = new HashSet<>();
      boolean meetsItself = false;
      Deque<Point> frontier = new ArrayDeque<>(List.of(seed));
      taken.put(seed, seed);
      while (!frontier.isEmpty()) {
        timeline.checkCancelled();
        Point copy = frontier.pop();
        if (alive.contains(cover.project(copy))) {
          cells.add(copy);
        }
        meetsItself |= spread(copy, frontier);
      }
      add(cells, meetsItself);
    }

    /** Takes the cells within reach. Tells if one was taken before, from across a seam. */
    private boolean spread(Point from, Deque<Point> frontier) {
      boolean meetsItself = false;
      for (int dy = -Lane.REACH; dy <= Lane.REACH; dy++) {
        for (int dx = -Lane.REACH; dx <= Lane.REACH; dx++) {
          Point copy = from.plus(dx, dy);
          Point cell = cover.project(copy);
          if (footprint.contains(cell)) {
            Point before = taken.putIfAbsent(cell, copy);
            if (before == null) {
              frontier.push(copy);
            }
            meetsItself |= before != null && !before.equals(copy);
          }
        }
      }
      return meetsItself;
    }

    private void add(Set<Point> cells, boolean meetsItself) {
      Point corner =
          cells.stream()
              .reduce((a, b) -> new Point(a.x().min(b.x()), a.y().min(b.y())))
              .orElseThrow();
      Set<Point> shape = cells.stream().map(cell -> cell.minus(corner)).collect(Collectors.toSet());
      Optional<Cycle> cycle =
          meetsItself ? Optional.empty() : cycleByShape.computeIfAbsent(shape, this::findCycle);
      cycle
          .map(found -> new Part(found, corner))
          .filter(this::staysOffWalls)
          .ifPresentOrElse(survey.parts::add, () -> survey.restless.add(shape));
    }

    private Optional<Cycle> findCycle(Set<Point> shape) {
      return Cycle.find(state.withPattern(Point.patternOf(shape)), window, timeline);
    }

    private boolean staysOffWalls(Part part) {
      Motion motion = part.cycle().motion();
      Box hull = part.cycle().hull().translate(part.origin().x(), part.origin().y());
      BigInteger manyLaps = BigInteger.valueOf(Long.MAX_VALUE);
      Point heading = new Point(motion.dx().multiply(manyLaps), motion.dy().multiply(manyLaps));
      return !cover.isBeyondWall(new Point(hull.left(), hull.top()))
          && !cover.isBeyondWall(new Point(hull.right(), hull.bottom()))
          && !cover.isBeyondWall(part.origin().plus(heading));
    }
  }
}
