package org.lifescope.analysis;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.lifescope.analysis.MovingBox.Interval;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;

/**
 * A state that consists of periodic parts, each taken to go its own way before and after. Time is
 * counted from that state.
 */
final class Ash {
  /** Later than any meeting of two lanes that ends. */
  private static final BigInteger FOR_EVER = ONE.shiftLeft(2 * Limits.MAX_LOG2);

  private record Traveller(Cluster part, MovingBox lane) {}

  /** The parts of one velocity, and a lane that holds them all. */
  private record Fleet(List<Traveller> members, MovingBox lane) {}

  private record Meeting(Cluster one, Cluster other, Interval times) {}

  private final Universe state;
  private final List<Cluster> parts;
  private final Evolution timeline;
  private final Grid grid;
  private final List<Fleet> fleets;

  Ash(Clustering survey, Evolution timeline) {
    this.state = survey.state();
    this.parts = survey.parts();
    this.timeline = timeline;
    this.grid = state.rule().grid();
    this.fleets =
        parts.stream()
            .map(part -> new Traveller(part, part.lane()))
            .collect(Collectors.groupingBy(traveller -> traveller.lane().velocity()))
            .values()
            .stream()
            .map(Ash::fleet)
            .toList();
  }

  private static Fleet fleet(List<Traveller> members) {
    MovingBox first = members.get(0).lane();
    return new Fleet(
        members,
        new MovingBox(
            members.stream()
                .map(member -> member.lane().box())
                .reduce(first.box(), MovingBox::hull),
            first.velocity()));
  }

  /**
   * Tells whether a window in which the parts kept apart shows that those of one velocity always
   * will. At rest, each one's own period is enough; in motion, neighbours must repeat together.
   */
  boolean isCoveredBy(int window) {
    return fleets.stream()
        .filter(fleet -> fleet.lane().velocity().moves() && !repeatWithin(fleet.members(), window))
        .allMatch(fleet -> neighboursRepeatWithin(fleet.members(), window));
  }

  private boolean neighboursRepeatWithin(List<Traveller> members, int window) {
    for (int i = 0; i < members.size(); i++) {
      timeline.checkCancelled();
      Traveller one = members.get(i);
      for (Traveller other : members.subList(0, i)) {
        if (one.lane().meeting(other.lane(), new Interval(ZERO, ZERO), grid).isPresent()
            && !repeatWithin(List.of(one, other), window)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean repeatWithin(List<Traveller> members, int window) {
    return commonPeriod(members).compareTo(BigInteger.valueOf(window)) <= 0;
  }

  private static BigInteger commonPeriod(List<Traveller> members) {
    return members.stream()
        .map(member -> member.part().cycle().motion().period())
        .reduce(ONE, Periods::common);
  }

  /** Returns the least motion of the whole, if all the parts have one velocity. */
  Optional<Motion> wholeMotion() {
    if (fleets.size() != 1) {
      return Optional.empty();
    }
    Fleet fleet = fleets.get(0);
    return Optional.of(fleet.lane().velocity().over(commonPeriod(fleet.members())));
  }

  /** Returns the first generation, from now on, at which parts of different velocities may meet. */
  Optional<BigInteger> nextMeeting() {
    List<BigInteger> times = new ArrayList<>();
    forEachMeeting(new Interval(ZERO, FOR_EVER), meeting -> times.add(meeting.times().first()));
    return times.stream().min(Comparator.naturalOrder()).map(state.generation()::add);
  }

  /** Returns the first state from which the pattern has been these parts and nothing else. */
  Universe firstState() {
    BigInteger from = timeline.start().generation();
    while (true) {
      BigInteger first = Evolution.bisect(from, state.generation(), this::isJustTheParts);
      // A brush can disturb a spark and leave no trace, which a bisection could step over.
      Optional<BigInteger> brush = lastBrush(first.subtract(state.generation()));
      if (brush.isEmpty()) {
        return timeline.at(first);
      }
      from = state.generation().add(brush.get()).add(ONE);
    }
  }

  private boolean isJustTheParts(BigInteger generation) {
    BigInteger time = generation.subtract(state.generation());
    Pattern actual = timeline.at(generation).pattern();
    long population = parts.stream().mapToLong(part -> part.population(time)).sum();
    return actual.population().equals(BigInteger.valueOf(population))
        && actual.equals(draw(parts, time));
  }

  /** Returns the last past time, from the one given, at which parts that met changed each other. */
  private Optional<BigInteger> lastBrush(BigInteger from) {
    NavigableMap<BigInteger, Set<Cluster>> meetingAt = new TreeMap<>();
    forEachMeeting(
        new Interval(from, ONE.negate()),
        meeting -> {
          Interval times = meeting.times();
          for (BigInteger t = times.first(); t.compareTo(times.last()) <= 0; t = t.add(ONE)) {
            meetingAt
                .computeIfAbsent(t, unused -> new HashSet<>())
                .addAll(List.of(meeting.one(), meeting.other()));
          }
        });
    return meetingAt.descendingMap().entrySet().stream()
        .filter(entry -> disturbEachOther(entry.getValue(), entry.getKey()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private boolean disturbEachOther(Set<Cluster> near, BigInteger time) {
    Universe together = new Universe(draw(near, time), state.rule(), state.generation().add(time));
    return !timeline.advance(together, ONE).pattern().equals(draw(near, time.add(ONE)));
  }

  private Pattern draw(Collection<Cluster> some, BigInteger time) {
    UnrolledGrid cover = new UnrolledGrid(grid);
    return Point.patternOf(
        some.stream().flatMap(part -> part.cells(time)).map(cover::project).toList());
  }

  private void forEachMeeting(Interval times, Consumer<Meeting> action) {
    for (int i = 0; i < fleets.size(); i++) {
      for (Fleet other : fleets.subList(0, i)) {
        List<Traveller> others = thoseMeeting(other, fleets.get(i), times);
        for (Traveller one : thoseMeeting(fleets.get(i), other, times)) {
          timeline.checkCancelled();
          for (Traveller another : others) {
            one.lane()
                .meeting(another.lane(), times, grid)
                .ifPresent(near -> action.accept(new Meeting(one.part(), another.part(), near)));
          }
        }
      }
    }
  }

  private List<Traveller> thoseMeeting(Fleet fleet, Fleet other, Interval times) {
    return fleet.members().stream()
        .filter(member -> member.lane().meeting(other.lane(), times, grid).isPresent())
        .toList();
  }
}
