package org.lifescope.script.comments;

import static org.lifescope.script.comments.WrongCommandException.require;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.script.Controls;
import org.lifescope.script.Scene;
import org.lifescope.script.Script;
import org.lifescope.script.Stop;
import org.lifescope.script.Stop.Manner;

/**
 * Reads waypoints, and makes stops of them. A pause that changes nothing is the stay of the stop
 * before.
 */
final class TourReader {
  /** What a waypoint says beside its scene. A null generation or time follows from the rest. */
  private static final class Waypoint {
    final SceneReader scene;
    final Set<Manner> manners = new HashSet<>();
    @Nullable BigInteger generation;
    @Nullable Double seconds;

    Waypoint(SceneReader scene) {
      this.scene = scene;
    }
  }

  private final TokenCursor cursor;
  private final List<Waypoint> waypoints = new ArrayList<>();
  private BigInteger latestT = BigInteger.ZERO;

  TourReader(TokenCursor cursor, SceneReader opening) {
    this.cursor = cursor;
    waypoints.add(new Waypoint(opening));
  }

  /** Reads the rest of T or PAUSE, and returns the scene that the next commands belong to. */
  SceneReader open(String keyword) throws WrongCommandException {
    require(waypoints.size() < Script.MAX_ITEMS);
    Waypoint opened = new Waypoint(new SceneReader(cursor));
    if (keyword.equals("PAUSE")) {
      opened.seconds = readSeconds();
    } else {
      BigInteger generation = cursor.generation(0);
      if (generation.signum() == 0 && waypoints.size() == 1) {
        return latest().scene;
      }
      require(generation.compareTo(latestT) > 0);
      latestT = generation;
      opened.generation = generation;
    }
    opened.manners.addAll(latest().manners);
    opened.manners.remove(Manner.GEOMETRIC);
    waypoints.add(opened);
    return opened.scene;
  }

  /** Reads the rest of a command, and tells whether it was one that shapes the latest leg. */
  boolean read(String keyword) throws WrongCommandException {
    switch (keyword) {
      case "LINEAR" -> latest().manners.addAll(readAxes());
      case "BEZIER" -> latest().manners.removeAll(readAxes());
      case "GEOMETRIC" -> latest().manners.add(Manner.GEOMETRIC);
      case "GENERATION" -> latest().generation = cursor.generation(0);
      case "SECONDS" -> latest().seconds = readSeconds();
      default -> {
        return false;
      }
    }
    return true;
  }

  List<Stop> finish() {
    if (waypoints.size() == 1) {
      return List.of();
    }
    Scene opening = waypoints.get(0).scene.finish();
    BigInteger pace = Objects.requireNonNullElse(opening.controls().pace(), Controls.FRAME_RATE);
    BigInteger start = Objects.requireNonNullElse(waypoints.get(0).generation, BigInteger.ZERO);
    List<Stop> stops =
        new ArrayList<>(
            List.of(new Stop(opening.view(), start, 0, 0, opening.caption(), Set.of(), List.of())));
    for (Waypoint waypoint : waypoints.subList(1, waypoints.size())) {
      Scene scene = waypoint.scene.finish();
      pace = Objects.requireNonNullElse(scene.controls().pace(), pace);
      Stop last = stops.get(stops.size() - 1);
      Stop next = stopOf(waypoint, scene, last, pace);
      if (isStay(next, last, stops.size() == 1)) {
        List<String> commands =
            Stream.concat(last.commands().stream(), next.commands().stream()).toList();
        stops.set(
            stops.size() - 1,
            new Stop(
                last.view(),
                last.generation(),
                last.seconds(),
                next.seconds(),
                next.caption(),
                last.manners(),
                commands));
      } else {
        stops.add(next);
      }
    }
    return stops;
  }

  /** Returns how long some generations take at a pace. */
  static double secondsFor(BigInteger generations, BigInteger pace) {
    return Math.min(
        Stop.MAX_SECONDS,
        new BigDecimal(generations.abs())
            .divide(new BigDecimal(pace), MathContext.DECIMAL128)
            .doubleValue());
  }

  private static Stop stopOf(Waypoint waypoint, Scene scene, Stop last, BigInteger pace) {
    BigInteger generation = Objects.requireNonNullElse(waypoint.generation, last.generation());
    double seconds =
        waypoint.seconds != null
            ? waypoint.seconds
            : secondsFor(generation.subtract(last.generation()), pace);
    Set<Manner> manners = new HashSet<>(waypoint.manners);
    if (Boolean.TRUE.equals(scene.controls().autoFit())) {
      manners.add(Manner.AUTO_FIT);
    }
    return new Stop(
        scene.view().orElse(last.view()),
        generation,
        seconds,
        0,
        scene.caption(),
        Set.copyOf(manners),
        scene.commands());
  }

  private static boolean isStay(Stop next, Stop last, boolean isAtStart) {
    return last.staySeconds() == 0
        && next.view().equals(last.view())
        && next.generation().equals(last.generation())
        && (next.caption().equals(last.caption()) || (isAtStart && last.caption().isEmpty()))
        && next.manners().contains(Manner.AUTO_FIT) == last.manners().contains(Manner.AUTO_FIT);
  }

  private Set<Manner> readAxes() throws WrongCommandException {
    return switch (cursor.take().text()) {
      case "ALL" -> Manner.linear();
      case "X" -> Set.of(Manner.LINEAR_X);
      case "Y" -> Set.of(Manner.LINEAR_Y);
      case "Z", "ZOOM" -> Set.of(Manner.LINEAR_ZOOM);
      default -> throw new WrongCommandException();
    };
  }

  private double readSeconds() throws WrongCommandException {
    return cursor.number(0, Stop.MAX_SECONDS).doubleValue();
  }

  private Waypoint latest() {
    return waypoints.get(waypoints.size() - 1);
  }
}
