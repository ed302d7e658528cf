package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;

/**
 * Splits a cycle into the objects that a census counts: two blocks side by side are two, a beacon
 * is one. Cells that touch, in space or from one generation to the next, make an island. An island
 * that would behave otherwise alone is merged with those that hold it in check.
 */
final class Separation {
  private static final int NEIGHBOURHOOD = 9;
  private static final int CENTRE = 4;

  /** A live cell of one phase, in a disjoint-set forest whose trees are the objects. */
  private static final class Member {
    private Member parent = this;

    Member object() {
      Member member = this;
      while (member.parent != member) {
        member.parent = member.parent.parent;
        member = member.parent;
      }
      return member;
    }

    void join(Member other) {
      other.object().parent = object();
    }
  }

  /** A cell's live neighbourhood, by the bit that a rule gives each, and the cell a step later. */
  private record Transition(Map<Integer, Member> before, @Nullable Member after, boolean odd) {}

  private final PeriodicPattern cycle;
  private final Rule rule;
  private final List<Map<Point, Member>> phases = new ArrayList<>();

  private Separation(PeriodicPattern cycle, Rule rule) {
    this.cycle = cycle;
    this.rule = rule;
    for (int index = 0; index < cycle.period(); index++) {
      phases.add(
          cycle.phase(index).stream()
              .collect(Collectors.toMap(cell -> cell, cell -> new Member())));
    }
  }

  /** {@code state} is that in which the cycle was found. */
  static List<PeriodicPattern> objectsOf(
      PeriodicPattern cycle, Universe state, Evolution timeline) {
    Separation separation = new Separation(cycle, state.rule());
    separation.mergeDependents(separation.joinIslands(timeline));
    Map<Member, Set<Point>> objects = new HashMap<>();
    separation
        .phases
        .get(0)
        .forEach(
            (cell, member) ->
                objects.computeIfAbsent(member.object(), unused -> new HashSet<>()).add(cell));
    if (objects.size() == 1) {
      return List.of(cycle);
    }
    return objects.values().stream()
        .map(cells -> state.withPattern(Point.patternOf(cells)))
        .map(alone -> PeriodicPattern.find(alone, cycle.period(), timeline).orElseThrow())
        .toList();
  }

  /** Returns the transitions in which a dead cell stays dead between several islands. */
  private List<Transition> joinIslands(Evolution timeline) {
    List<Transition> borders = new ArrayList<>();
    for (int index = 0; index < cycle.period(); index++) {
      timeline.checkCancelled();
      for (Transition transition : transitions(index)) {
        Member live = transition.after != null ? transition.after : transition.before.get(CENTRE);
        if (live != null) {
          transition.before.values().forEach(live::join);
        } else {
          borders.add(transition);
        }
      }
    }
    return borders;
  }

  private List<Transition> transitions(int index) {
    Map<Point, Map<Integer, Member>> neighbourhoods = new HashMap<>();
    phases
        .get(index)
        .forEach(
            (cell, member) -> {
              for (int bit = 0; bit < NEIGHBOURHOOD; bit++) {
                neighbourhoods
                    .computeIfAbsent(cell.plus(1 - bit % 3, 1 - bit / 3), unused -> new HashMap<>())
                    .put(bit, member);
              }
            });
    return neighbourhoods.entrySet().stream()
        .map(
            near -> new Transition(near.getValue(), next(index, near.getKey()), cycle.isOdd(index)))
        .toList();
  }

  private @Nullable Member next(int index, Point cell) {
    return index + 1 < cycle.period()
        ? phases.get(index + 1).get(cell)
        : phases.get(0).get(cell.minus(cycle.motion().after(BigInteger.ONE)));
  }

  /** Merges until no object alone would cause a birth. Forced merges go first, to spare others. */
  private void mergeDependents(List<Transition> borders) {
    boolean merged;
    do {
      merged = mergeAt(borders, 2) || mergeAt(borders, NEIGHBOURHOOD);
    } while (merged);
  }

  private boolean mergeAt(List<Transition> borders, int maxObjects) {
    boolean merged = false;
    for (Transition border : borders) {
      Map<Member, Integer> bitsByObject = new HashMap<>();
      border.before.forEach(
          (bit, member) -> bitsByObject.merge(member.object(), 1 << bit, Integer::sum));
      if (bitsByObject.size() <= maxObjects
          && bitsByObject.values().stream().anyMatch(bits -> rule.next(bits, border.odd) != 0)) {
        bitsByObject.keySet().forEach(bitsByObject.keySet().iterator().next()::join);
        merged = true;
      }
    }
    return merged;
  }
}
