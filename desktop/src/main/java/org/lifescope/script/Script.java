package org.lifescope.script;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.LimitException;

/**
 * All that a file's script says. Its places are those of the plane, and its generations count from
 * the script's start.
 *
 * @param stops the tour, which starts at the first, or none
 * @param skipped the commands for annotations that came after the last one and were not understood
 */
public record Script(
    Scene opening,
    List<Annotation> annotations,
    List<Stop> stops,
    List<Scene> pointsOfInterest,
    List<String> skipped) {
  public static final Script NONE =
      new Script(Scene.NONE, List.of(), List.of(), List.of(), List.of());

  /** The most annotations, and the most stops or points of interest. */
  public static final int MAX_ITEMS = 20_000;

  /** Gives the opening's view and caption up to a tour, whose first stop has no leg. */
  public Script {
    if (!stops.isEmpty()) {
      opening = opening.showing(Viewpoint.NONE, ScriptText.NONE);
      stops =
          Stream.concat(Stream.of(stops.get(0).reachedIn(0, Set.of())), stops.stream().skip(1))
              .toList();
    }
    if (Math.max(annotations.size(), Math.max(stops.size(), pointsOfInterest.size())) > MAX_ITEMS) {
      throw new LimitException("a script holds at most " + MAX_ITEMS + " items of a kind");
    }
  }

  /** Returns the view that the file opens with. What it lacks comes from fitting the pattern. */
  public Viewpoint openingView() {
    return stops.isEmpty() ? opening.view() : stops.get(0).view();
  }

  /** Returns how the camera drifts, which it never does beside a tour. */
  public @Nullable Drift track() {
    return stops.isEmpty() ? opening.controls().track() : null;
  }

  /** Returns the points of interest, followed by the labels if the script asks for that. */
  public List<Scene> placesToVisit() {
    Stream<Scene> labels =
        annotations.stream()
            .filter(each -> opening.controls().addsLabels() && each.tip() == null)
            .map(
                label ->
                    Scene.of(
                        Viewpoint.at(label.point().middleOfCell(), label.zoom()), label.text()));
    return Stream.concat(pointsOfInterest.stream(), labels).toList();
  }

  /** Tells whether there is a tour in which anything happens or is said. */
  public boolean hasEventfulTour() {
    return stops.stream()
        .anyMatch(
            stop ->
                !stop.caption().isEmpty()
                    || !stop.view().equals(openingView())
                    || !stop.generation().equals(stops.get(0).generation()));
  }

  /**
   * Returns the first generation that the script names. A file that starts later cannot show it as
   * it was meant.
   */
  public Optional<BigInteger> firstGeneration() {
    Stream<BigInteger> ofAnnotations =
        annotations.stream()
            .map(Annotation::style)
            .filter(Style::hasPeriod)
            .map(Style::firstGeneration);
    Stream<BigInteger> ofScenes =
        Stream.concat(Stream.of(opening), pointsOfInterest.stream())
            .map(Scene::controls)
            .flatMap(Script::generationsOf);
    return Stream.of(ofAnnotations, ofScenes, stops.stream().map(Stop::generation))
        .flatMap(generations -> generations)
        .min(Comparator.naturalOrder());
  }

  /**
   * Moves what drifts to where it is after some generations, for a file that starts then.
   *
   * @param shift how much earlier that file will state the generations, which moves what drifts
   *     from one of them
   */
  public Script driftedBy(BigInteger generations, BigInteger shift) {
    Drift track = track();
    Viewpoint view = opening.view();
    if (track != null) {
      PlanePoint way = track.after(generations);
      view =
          new Viewpoint(
              view.x() == null ? null : view.x().add(way.x()),
              view.y() == null ? null : view.y().add(way.y()),
              view.zoom());
    }
    List<Annotation> moved =
        annotations.stream().map(each -> each.driftedBy(generations, shift, track)).toList();
    return withOpening(opening.showing(view, opening.caption())).withAnnotations(moved);
  }

  public Script withOpening(Scene changed) {
    return new Script(changed, annotations, stops, pointsOfInterest, skipped);
  }

  public Script withAnnotations(List<Annotation> changed) {
    return new Script(opening, List.copyOf(changed), stops, pointsOfInterest, skipped);
  }

  /** Deletes an annotation, and keeps the skipped commands that came with it. */
  public Script without(Annotation deleted) {
    List<Annotation> rest = new ArrayList<>(annotations);
    return !rest.remove(deleted)
        ? this
        : new Script(
            opening,
            List.copyOf(rest),
            stops,
            pointsOfInterest,
            Stream.concat(deleted.skipped().stream(), skipped.stream()).toList());
  }

  /**
   * Deletes a stop, and keeps the skipped commands that came with it. The last one leaves its view
   * as the opening's.
   */
  public Script withoutStop(int index) {
    List<Stop> rest = new ArrayList<>(stops);
    Stop deleted = rest.remove(index);
    List<String> commands =
        Stream.concat(opening.commands().stream(), deleted.commands().stream()).toList();
    return new Script(
        new Scene(deleted.view(), ScriptText.NONE, opening.controls(), commands),
        annotations,
        List.copyOf(rest),
        pointsOfInterest,
        skipped);
  }

  public Script withStops(List<Stop> changed) {
    return new Script(opening, annotations, List.copyOf(changed), pointsOfInterest, skipped);
  }

  public Script withPointsOfInterest(List<Scene> changed) {
    return new Script(opening, annotations, stops, List.copyOf(changed), skipped);
  }

  /**
   * Play must start before a stop to pause there. A loop is a length of time, which holds from any
   * start.
   */
  private static Stream<BigInteger> generationsOf(Controls controls) {
    return Stream.concat(
        Stream.ofNullable(controls.generation()),
        Stream.ofNullable(controls.stop())
            .filter(stop -> stop.signum() > 0)
            .map(stop -> stop.subtract(BigInteger.ONE)));
  }
}
