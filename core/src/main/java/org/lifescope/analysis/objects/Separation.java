package org.lifescope.analysis.objects;

import static java.util.stream.Collectors.toMap;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.rule.Rule;

/**
 * Splits a cluster into the objects that a census counts: two blocks side by side are two, and a
 * beacon is one.
 *
 * <p>First, each live cell of each phase is joined to its neighbours, and each birth to its
 * parents. Every cell that lives or dies then sees only its own object. The objects can still
 * depend on each other at a dead cell between them, if one of them alone would cause a birth there.
 * Such objects are merged, until each behaves alone as it does in company.
 */
final class Separation {
  // A rule numbers the cells of a 3x3 neighbourhood as bits, row by row.
  private static final int NEIGHBOURHOOD_BITS = 9;
  private static final int CENTRE_BIT = 4;

  /** A live cell of one phase, in a disjoint-set forest whose trees are the objects. */
  private static final class LiveCell {
    private LiveCell parent = this;

    LiveCell root() {
      LiveCell cell = this;
      while (cell.parent != cell) {
        cell.parent = cell.parent.parent;
        cell = cell.parent;
      }
      return cell;
    }

    void join(LiveCell other) {
      other.root().parent = root();
    }
  }

  /** A cell that is dead in one phase and the next, with its live neighbours by their bits. */
  private record DeadCell(Map<Integer, LiveCell> neighbours, boolean isOdd) {}

  private final PeriodicPattern cluster;
  private final Rule rule;
  private final List<Map<Position, LiveCell>> phases = new ArrayList<>();
  private final List<DeadCell> deadCells = new ArrayList<>();

  private Separation(PeriodicPattern cluster, Rule rule, Evolution evolution) {
    this.cluster = cluster;
    this.rule = rule;
    for (int index = 0; index < cluster.period(); index++) {
      phases.add(
          cluster.phase(index).stream().collect(toMap(cell -> cell, cell -> new LiveCell())));
    }
    for (int index = 0; index < cluster.period(); index++) {
      evolution.checkCancelled();
      joinNeighbours(index);
    }
    // Two objects at a dead cell leave no choice, and merging them may settle a case of three.
    boolean merged;
    do {
      merged = mergeDependents(2) || mergeDependents(NEIGHBOURHOOD_BITS);
    } while (merged);
  }

  /** Returns the objects of a cluster, given the state in which it was found. */
  static List<PeriodicPattern> objectsOf(
      PeriodicPattern cluster, Universe state, Evolution evolution) {
    Map<LiveCell, Set<Position>> objects = new HashMap<>();
    var cells = new Separation(cluster, state.rule(), evolution).phases.get(0);
    cells.forEach((at, cell) -> objects.computeIfAbsent(cell.root(), r -> new HashSet<>()).add(at));
    if (objects.size() == 1) {
      return List.of(cluster);
    }
    return objects.values().stream()
        .map(object -> state.withPattern(Cells.toPattern(object)))
        .map(alone -> PeriodicPattern.find(alone, cluster.period(), evolution).orElseThrow())
        .toList();
  }

  /** Joins each cell that is alive in a phase, or the next, to its neighbours in that phase. */
  private void joinNeighbours(int phase) {
    Map<Position, Map<Integer, LiveCell>> neighbourhoods = new HashMap<>();
    for (Map.Entry<Position, LiveCell> live : phases.get(phase).entrySet()) {
      for (int bit = 0; bit < NEIGHBOURHOOD_BITS; bit++) {
        Position centre = live.getKey().plus(Position.of(1 - bit % 3, 1 - bit / 3));
        neighbourhoods.computeIfAbsent(centre, unused -> new HashMap<>()).put(bit, live.getValue());
      }
    }
    neighbourhoods.forEach(
        (centre, neighbours) -> {
          LiveCell next = cellAfter(phase, centre);
          LiveCell live = next != null ? next : neighbours.get(CENTRE_BIT);
          if (live != null) {
            neighbours.values().forEach(live::join);
          } else {
            deadCells.add(new DeadCell(neighbours, cluster.isOdd(phase)));
          }
        });
  }

  private @Nullable LiveCell cellAfter(int phase, Position position) {
    return phase + 1 < cluster.period()
        ? phases.get(phase + 1).get(position)
        : phases.get(0).get(position.minus(cluster.motion().displacementAfter(BigInteger.ONE)));
  }

  /** Merges objects where one alone would cause a birth, and tells whether it merged any. */
  private boolean mergeDependents(int maxObjects) {
    boolean merged = false;
    for (DeadCell dead : deadCells) {
      Map<LiveCell, Integer> bitsByObject = new HashMap<>();
      dead.neighbours.forEach(
          (bit, cell) -> bitsByObject.merge(cell.root(), 1 << bit, Integer::sum));
      if (bitsByObject.size() <= maxObjects
          && bitsByObject.values().stream().anyMatch(bits -> rule.next(bits, dead.isOdd) != 0)) {
        bitsByObject.keySet().forEach(bitsByObject.keySet().iterator().next()::join);
        merged = true;
      }
    }
    return merged;
  }
}
