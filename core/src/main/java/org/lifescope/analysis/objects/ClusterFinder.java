package org.lifescope.analysis.objects;

import static java.util.stream.Collectors.toSet;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Position;

/**
 * Splits a state into clusters that stay out of each other's reach for a window of generations.
 *
 * <p>The <i>footprint</i> is every cell that is alive within one window before or after the state.
 * A flood fill joins the cells of the footprint that are within reach, so clusters cannot interact
 * in that time, and each can be advanced alone. Looking back ties a dying spark to its ship. The
 * fill works on the {@link UnrolledGrid}, so a cluster on a seam stays whole.
 */
final class ClusterFinder {
  static final BigInteger MAX_CELLS = BigInteger.valueOf(1 << 20);

  /** The clusters that repeat by themselves within the window, and the population of the rest. */
  record Clustering(Universe state, List<Cluster> periodic, long aperiodicCells) {}

  private final Universe state;
  private final int window;
  private final Evolution evolution;
  private final UnrolledGrid grid;
  private final Set<Position> alive;
  private final Set<Position> footprint;
  private final Map<Set<Position>, Optional<PeriodicPattern>> patternByShape = new HashMap<>();

  /** For each cell of the footprint that has been filled, the copy of it that the fill reached. */
  private final Map<Position, Position> filled = new HashMap<>();

  /** Whether the present fill has reached two copies of one cell, by going right round the grid. */
  private boolean wrapsAround;

  private ClusterFinder(Universe state, Pattern footprint, int window, Evolution evolution) {
    this.state = state;
    this.window = window;
    this.evolution = evolution;
    this.grid = new UnrolledGrid(state.rule().grid());
    this.alive = Cells.of(state.pattern());
    this.footprint = Cells.of(footprint);
  }

  /**
   * Splits the state one window after {@code earlier}, unless its footprint is too large. It gives
   * up part way once the aperiodic cells number more than {@code maxAperiodicCells}.
   */
  static Optional<Clustering> find(
      Universe earlier, int window, long maxAperiodicCells, Evolution evolution) {
    Pattern footprint = earlier.pattern();
    Universe state = earlier;
    Universe now = earlier;
    for (int time = 1; time <= 2 * window && canSplit(footprint); time++) {
      now = evolution.advance(now, BigInteger.ONE);
      footprint = footprint.union(now.pattern());
      state = time == window ? now : state;
    }
    return canSplit(footprint)
        ? Optional.of(
            new ClusterFinder(state, footprint, window, evolution).split(maxAperiodicCells))
        : Optional.empty();
  }

  private static boolean canSplit(Pattern footprint) {
    return footprint.population().compareTo(MAX_CELLS) <= 0;
  }

  private Clustering split(long maxAperiodicCells) {
    List<Cluster> periodic = new ArrayList<>();
    long aperiodicCells = 0;
    for (Position seed : alive) {
      if (aperiodicCells <= maxAperiodicCells && filled.putIfAbsent(seed, seed) == null) {
        List<Position> cells = fillFrom(seed);
        Optional<Cluster> cluster = wrapsAround ? Optional.empty() : asPeriodic(cells);
        cluster.ifPresent(periodic::add);
        aperiodicCells += cluster.isEmpty() ? cells.size() : 0;
      }
    }
    return new Clustering(state, periodic, aperiodicCells);
  }

  /** Fills the footprint from one cell, and returns the live cells that the fill reached. */
  private List<Position> fillFrom(Position seed) {
    wrapsAround = false;
    List<Position> cells = new ArrayList<>();
    Deque<Position> frontier = new ArrayDeque<>(List.of(seed));
    while (!frontier.isEmpty()) {
      evolution.checkCancelled();
      Position copy = frontier.pop();
      if (alive.contains(grid.project(copy))) {
        cells.add(copy);
      }
      List<BigInteger> columns = withinReach(copy.x());
      for (BigInteger y : withinReach(copy.y())) {
        columns.forEach(x -> fill(new Position(x, y), frontier));
      }
    }
    return cells;
  }

  private void fill(Position copy, Deque<Position> frontier) {
    Position cell = grid.project(copy);
    if (footprint.contains(cell)) {
      Position earlierCopy = filled.putIfAbsent(cell, copy);
      if (earlierCopy == null) {
        frontier.push(copy);
      }
      wrapsAround |= earlierCopy != null && !earlierCopy.equals(copy);
    }
  }

  private static List<BigInteger> withinReach(BigInteger coordinate) {
    List<BigInteger> near = new ArrayList<>();
    for (int offset = -MovingBox.REACH; offset <= MovingBox.REACH; offset++) {
      near.add(coordinate.add(BigInteger.valueOf(offset)));
    }
    return near;
  }

  private Optional<Cluster> asPeriodic(List<Position> cells) {
    Position corner =
        cells.stream()
            .reduce(cells.get(0), (a, b) -> new Position(a.x().min(b.x()), a.y().min(b.y())));
    Set<Position> shape = cells.stream().map(cell -> cell.minus(corner)).collect(toSet());
    return patternByShape
        .computeIfAbsent(shape, this::advanceAlone)
        .filter(pattern -> staysOffWalls(pattern, corner))
        .map(pattern -> Cluster.of(pattern, corner));
  }

  private Optional<PeriodicPattern> advanceAlone(Set<Position> shape) {
    return PeriodicPattern.find(state.withPattern(Cells.toPattern(shape)), window, evolution);
  }

  /** A cluster that is cut by a wall, or will fly into one, does not behave as on the plane. */
  private boolean staysOffWalls(PeriodicPattern pattern, Position origin) {
    Box box = pattern.bounds();
    Position farAhead = pattern.motion().displacementAfter(BigInteger.valueOf(Long.MAX_VALUE));
    return Stream.of(
            new Position(box.left(), box.top()), new Position(box.right(), box.bottom()), farAhead)
        .noneMatch(offset -> grid.isBeyondWall(origin.plus(offset)));
  }
}
