package org.lifescope.analysis.objects;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.groupingBy;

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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifescope.analysis.objects.ClusterFinder.Clustering;
import org.lifescope.analysis.objects.MovingBox.Interval;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.rule.Grid;

/**
 * A state that consists of periodic clusters, extended forward and backward in time as if they did
 * not interact. Time is counted from that state.
 *
 * <p>The extension is the true future if no two clusters ever come within reach. Clusters of one
 * velocity never will if they stayed apart for a whole period. For clusters of different
 * velocities, the times at which their envelopes meet can be solved for, however far off they are.
 */
public final class Ash {
  /** The future, up to a time later than any at which two envelopes can meet or part. */
  private static final Interval FUTURE = new Interval(ZERO, ONE.shiftLeft(2 * Limits.MAX_LOG2));

  /** The clusters of one velocity, and an envelope that holds them all. */
  private record VelocityGroup(List<Cluster> clusters, MovingBox envelope) {
    static VelocityGroup of(List<Cluster> clusters) {
      MovingBox first = clusters.get(0).envelope();
      Box box = clusters.stream().map(one -> one.envelope().box()).reduce(first.box(), Box::union);
      return new VelocityGroup(clusters, new MovingBox(box, first.velocity()));
    }
  }

  private record Meeting(List<Cluster> pair, Interval times) {}

  private final Clustering clustering;
  private final Universe state;
  private final Evolution evolution;
  private final Grid grid;
  private final List<VelocityGroup> groups;

  Ash(Clustering clustering, Evolution evolution) {
    this.clustering = clustering;
    this.state = clustering.state();
    this.evolution = evolution;
    this.grid = state.rule().grid();
    var byVelocity =
        clustering.periodic().stream().collect(groupingBy(one -> one.envelope().velocity()));
    this.groups = byVelocity.values().stream().map(VelocityGroup::of).toList();
  }

  /** Returns how many objects there are of each apgcode. */
  public Map<String, Long> census() {
    return Census.of(clustering, evolution);
  }

  /** Returns the least motion of the whole, if all the clusters have one velocity. */
  public Optional<Motion> wholeMotion() {
    return groups.size() == 1
        ? Optional.of(groups.get(0).envelope.velocity().over(commonPeriod(clustering.periodic())))
        : Optional.empty();
  }

  /**
   * Tells whether clusters of one velocity, which kept apart for a window, always will. At rest
   * each has been in all its phases, which is enough. In motion, neighbours must repeat together.
   */
  boolean groupsStayApart(int window) {
    return groups.stream()
        .filter(group -> group.envelope.velocity().moves() && !repeatWithin(group.clusters, window))
        .allMatch(group -> neighboursRepeatWithin(group.clusters, window));
  }

  private boolean neighboursRepeatWithin(List<Cluster> clusters, int window) {
    Interval now = new Interval(ZERO, ZERO);
    return IntStream.range(0, clusters.size())
        .mapToObj(i -> meetings(clusters.get(i), clusters.subList(0, i), now))
        .flatMap(List::stream)
        .allMatch(meeting -> repeatWithin(meeting.pair, window));
  }

  private static boolean repeatWithin(List<Cluster> clusters, int window) {
    return commonPeriod(clusters).compareTo(BigInteger.valueOf(window)) <= 0;
  }

  private static BigInteger commonPeriod(List<Cluster> clusters) {
    return clusters.stream().map(Cluster::period).reduce(ONE, Motion::commonPeriod);
  }

  /** Returns the first generation from now at which clusters of different velocities may meet. */
  Optional<BigInteger> nextMeeting() {
    return meetingsBetweenGroups(FUTURE).stream()
        .map(meeting -> state.generation().add(meeting.times.first()))
        .min(Comparator.naturalOrder());
  }

  /** Returns the first state from which the pattern has been these clusters and nothing else. */
  public Universe firstState() {
    BigInteger from = evolution.start().generation();
    while (true) {
      BigInteger first = Evolution.bisect(from, state.generation(), this::isOnlyTheClusters);
      // A passing ship can disturb a spark and leave no trace, and bisection may step over that.
      Optional<BigInteger> interaction = lastInteractionSince(first.subtract(state.generation()));
      if (interaction.isEmpty()) {
        return evolution.at(first);
      }
      from = state.generation().add(interaction.get()).add(ONE);
    }
  }

  private boolean isOnlyTheClusters(BigInteger generation) {
    BigInteger time = generation.subtract(state.generation());
    Pattern actual = evolution.at(generation).pattern();
    long cells = clustering.periodic().stream().mapToLong(one -> one.phaseAt(time).size()).sum();
    return actual.population().equals(BigInteger.valueOf(cells))
        && actual.equals(patternAt(time, clustering.periodic()));
  }

  /** Returns the last time, from the one given until now, at which clusters affected each other. */
  private Optional<BigInteger> lastInteractionSince(BigInteger from) {
    NavigableMap<BigInteger, Set<Cluster>> nearAt = new TreeMap<>();
    for (Meeting meeting : meetingsBetweenGroups(new Interval(from, ONE.negate()))) {
      Interval times = meeting.times;
      for (BigInteger t = times.first(); t.compareTo(times.last()) <= 0; t = t.add(ONE)) {
        nearAt.computeIfAbsent(t, unused -> new HashSet<>()).addAll(meeting.pair);
      }
    }
    return nearAt.descendingMap().entrySet().stream()
        .filter(near -> interactAt(near.getKey(), near.getValue()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private boolean interactAt(BigInteger time, Set<Cluster> near) {
    Universe now = new Universe(patternAt(time, near), state.rule(), state.generation().add(time));
    return !evolution.advance(now, ONE).pattern().equals(patternAt(time.add(ONE), near));
  }

  private Pattern patternAt(BigInteger time, Collection<Cluster> clusters) {
    Stream<Position> cells = clusters.stream().flatMap(cluster -> cluster.cellsAt(time));
    return Cells.toPattern(cells.map(new UnrolledGrid(grid)::project).toList());
  }

  /** Compares only the clusters that meet the other group's envelope, and they are usually few. */
  private List<Meeting> meetingsBetweenGroups(Interval times) {
    List<Meeting> meetings = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      for (VelocityGroup other : groups.subList(0, i)) {
        List<Cluster> others = thoseMeeting(other, groups.get(i), times);
        for (Cluster one : thoseMeeting(groups.get(i), other, times)) {
          meetings.addAll(meetings(one, others, times));
        }
      }
    }
    return meetings;
  }

  private List<Meeting> meetings(Cluster one, List<Cluster> others, Interval times) {
    evolution.checkCancelled();
    List<Meeting> meetings = new ArrayList<>();
    for (Cluster other : others) {
      Optional<Interval> meeting = one.envelope().meeting(other.envelope(), times, grid);
      meeting.ifPresent(when -> meetings.add(new Meeting(List.of(one, other), when)));
    }
    return meetings;
  }

  private List<Cluster> thoseMeeting(VelocityGroup group, VelocityGroup other, Interval times) {
    return group.clusters.stream()
        .filter(cluster -> cluster.envelope().meeting(other.envelope, times, grid).isPresent())
        .toList();
  }
}
