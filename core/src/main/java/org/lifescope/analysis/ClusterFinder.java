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
 * Makes a {@link Clustering} of one state, by a flood fill of all the cells that live in a window.
 */
final class ClusterFinder {
  static final BigInteger MAX_CELLS = BigInteger.valueOf(1 << 20);

  private final Universe state;
  private final int window;
  private final Evolution timeline;
  private final UnrolledGrid cover;
  private final Set<Point> alive;
  private final Set<Point> footprint;

  /** For each cell of the footprint that a cluster has taken, which copy of it that was. */
  private final Map<Point, Point> taken = new HashMap<>();

  private final Map<Set<Point>, Optional<PeriodicPattern>> cycleByShape = new HashMap<>();
  private final Clustering survey;

  private ClusterFinder(Universe state, Pattern footprint, int window, Evolution timeline) {
    this.state = state;
    this.window = window;
    this.survey = new Clustering(state, new ArrayList<>(), new ArrayList<>());
    this.timeline = timeline;
    this.cover = new UnrolledGrid(state.rule().grid());
    this.alive = Point.setOf(state.pattern());
    this.footprint = Point.setOf(footprint);
  }

  /**
   * Prepares to survey the state one window after {@code earlier}, unless there are too many cells.
   * That lead-in ties a dying spark to the ship that shed it.
   */
  static Optional<ClusterFinder> of(Universe earlier, int window, Evolution timeline) {
    Pattern footprint = earlier.pattern();
    Universe state = earlier;
    Universe now = earlier;
    for (int step = 1; step <= 2 * window && canSurvey(footprint); step++) {
      now = timeline.advance(now, BigInteger.ONE);
      footprint = footprint.union(now.pattern());
      state = step == window ? now : state;
    }
    return canSurvey(footprint)
        ? Optional.of(new ClusterFinder(state, footprint, window, timeline))
        : Optional.empty();
  }

  private static boolean canSurvey(Pattern pattern) {
    return pattern.population().compareTo(MAX_CELLS) <= 0;
  }

  Clustering survey() {
    alive.forEach(this::addClusterOf);
    return survey;
  }

  /** Gives up at the first restless cluster. */
  Optional<Clustering> surveyIfAllRepeat() {
    for (Point cell : alive) {
      addClusterOf(cell);
      if (!survey.restless().isEmpty()) {
        return Optional.empty();
      }
    }
    return Optional.of(survey);
  }

  private void addClusterOf(Point seed) {
    if (taken.putIfAbsent(seed, seed) != null) {
      return;
    }
    Set<Point> cells = new HashSet<>();
    boolean meetsItself = false;
    Deque<Point> frontier = new ArrayDeque<>(List.of(seed));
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
    List<BigInteger> columns = withinReach(from.x());
    for (BigInteger y : withinReach(from.y())) {
      for (BigInteger x : columns) {
        Point copy = new Point(x, y);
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

  private static List<BigInteger> withinReach(BigInteger coordinate) {
    List<BigInteger> near = new ArrayList<>();
    for (int offset = -MovingBox.REACH; offset <= MovingBox.REACH; offset++) {
      near.add(coordinate.add(BigInteger.valueOf(offset)));
    }
    return near;
  }

  private void add(Set<Point> cells, boolean meetsItself) {
    Point corner =
        cells.stream()
            .reduce((a, b) -> new Point(a.x().min(b.x()), a.y().min(b.y())))
            .orElseThrow();
    Set<Point> shape = cells.stream().map(cell -> cell.minus(corner)).collect(Collectors.toSet());
    Optional<PeriodicPattern> cycle =
        meetsItself ? Optional.empty() : cycleByShape.computeIfAbsent(shape, this::findCycle);
    cycle
        .map(found -> new Cluster(found, corner))
        .filter(this::staysOffWalls)
        .ifPresentOrElse(survey.parts()::add, () -> survey.restless().add(shape));
  }

  private Optional<PeriodicPattern> findCycle(Set<Point> shape) {
    return PeriodicPattern.find(state.withPattern(Point.patternOf(shape)), window, timeline);
  }

  private boolean staysOffWalls(Cluster part) {
    Box hull = part.hull();
    Point heading = part.cycle().motion().after(BigInteger.valueOf(Long.MAX_VALUE));
    return !cover.isBeyondWall(new Point(hull.left(), hull.top()))
        && !cover.isBeyondWall(new Point(hull.right(), hull.bottom()))
        && !cover.isBeyondWall(part.origin().plus(heading));
  }
}
