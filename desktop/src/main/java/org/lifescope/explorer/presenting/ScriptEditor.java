package org.lifescope.explorer.presenting;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.raster.Camera;
import org.lifescope.script.Annotation;
import org.lifescope.script.Scene;
import org.lifescope.script.Script;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Stop;
import org.lifescope.script.Viewpoint;
import org.lifescope.session.Timeline.Action;
import org.lifescope.settings.Bookmark;

/** The commands that change the script. Each can be undone, and none stops a run. */
public final class ScriptEditor {
  private static final double USUAL_STAY_SECONDS = 2;

  // A new leg is geometric if it has this many doublings of the scale, and of the generations.
  private static final double GEOMETRIC_DOUBLINGS = 4;
  private static final int GEOMETRIC_GENERATION_BITS = 12;

  private final TabView tab;
  private final TourPlayer player;
  private final SessionThread thread;

  ScriptEditor(TabView tab, TourPlayer player, SessionThread thread) {
    this.player = player;
    this.tab = tab;
    this.thread = thread;
  }

  /** Puts an annotation in the place of another, or adds it if the other is not there. */
  public void put(Annotation old, Annotation changed) {
    edit(
        new Action(nameOf(changed)),
        script -> script.withAnnotations(replaced(script.annotations(), old, changed)));
  }

  public void delete(Annotation annotation) {
    edit(new Action("deleting the " + nameOf(annotation)), script -> script.without(annotation));
  }

  /**
   * Returns the present view and generation as a stop, with the settings that suit it as the last
   * one.
   */
  public Stop suggestedStop() {
    Stop stop =
        here(
            new Stop(
                Viewpoint.NONE,
                BigInteger.ZERO,
                Stop.USUAL_SECONDS,
                USUAL_STAY_SECONDS,
                ScriptText.NONE,
                Set.of(),
                List.of()));
    List<Stop> stops = tab.script().stops();
    if (stops.isEmpty()) {
      return stop;
    }
    Stop last = stops.get(stops.size() - 1);
    double doublings =
        Math.abs(tab.cameraAt(last.view()).scaleLog2() - tab.view().destination().scaleLog2());
    boolean isVast =
        doublings >= GEOMETRIC_DOUBLINGS
            && stop.generation().subtract(last.generation()).max(BigInteger.ZERO).bitLength()
                >= GEOMETRIC_GENERATION_BITS;
    return stop.reachedIn(
        Stop.USUAL_SECONDS,
        isVast
            ? Set.of(Stop.Manner.GEOMETRIC)
            : tab.view().isFollowing() ? Stop.Manner.linear() : Set.of());
  }

  /** Returns a stop that has been moved to the present view and generation. */
  public Stop here(Stop stop) {
    return stop.at(
        tab.viewpoint(),
        tab.state().present().generation().subtract(tab.about().start()).max(BigInteger.ZERO));
  }

  public void addStop(Stop stop) {
    editStops("adding a stop", 0, stops -> stops.add(stop));
  }

  public void changeStop(int index, Stop stop) {
    editStops("changing a stop", index + 1, stops -> stops.set(index, stop));
  }

  public void deleteStop(int index) {
    edit(
        new Action("deleting a stop"),
        script -> index < script.stops().size() ? script.withoutStop(index) : script);
  }

  /** Swaps a stop with the next one. */
  public void swapStops(int index) {
    editStops(
        "reordering the stops",
        index + 2,
        stops -> {
          if (index == 0) {
            stops.set(0, stops.get(0).reachedIn(stops.get(1).seconds(), stops.get(1).manners()));
          }
          Collections.swap(stops, index, index + 1);
        });
  }

  /**
   * Makes the present view the one that the file opens with. A tour has its first stop for that.
   */
  public void setOpeningView() {
    Viewpoint view = tab.viewpoint();
    edit(
        new Action("opening view"),
        script -> script.withOpening(script.opening().showing(view, script.opening().caption())));
  }

  /**
   * Adds bookmarks as points of interest, in the place of any that have the same names.
   *
   * @throws IllegalArgumentException if a script cannot hold one of the names
   */
  public void keepInFile(List<Bookmark> bookmarks) {
    List<Scene> added = bookmarks.stream().map(this::sceneOf).toList();
    edit(
        new Action("keeping the bookmarks"),
        script -> {
          List<Scene> points = new ArrayList<>(script.pointsOfInterest());
          for (Scene scene : added) {
            Scene old =
                points.stream()
                    .filter(point -> point.caption().equals(scene.caption()))
                    .findFirst()
                    .orElse(scene);
            points = replaced(points, old, old.showing(scene.view(), scene.caption()));
          }
          return script.withPointsOfInterest(points);
        });
  }

  public void delete(Scene point) {
    edit(
        new Action("deleting a point of interest"),
        script ->
            script.withPointsOfInterest(
                script.pointsOfInterest().stream().filter(other -> other != point).toList()));
  }

  /**
   * Edits the script of the document that is on screen, unless another has been opened meanwhile.
   */
  void edit(Action action, UnaryOperator<Script> edit) {

    int documentNumber = tab.state().documentNumber();
    thread.submit(
        session -> {
          if (session.documentNumber() == documentNumber) {
            session.editScript(action, edit);
          }
        });
  }

  static <T> List<T> replaced(List<T> items, T old, T changed) {
    List<T> all = new ArrayList<>(items);
    int index = all.indexOf(old);
    if (index < 0) {
      all.add(changed);
    } else {
      all.set(index, changed);
    }
    return all;
  }

  static String nameOf(Annotation annotation) {
    return annotation.kind().toLowerCase(Locale.ROOT);
  }

  /** The edit is left out if there are no longer as many stops as it needs. */
  private void editStops(String name, int needed, Consumer<List<Stop>> change) {
    Viewpoint fitted = Viewpoint.of(player.fitted());
    edit(
        new Action(name),
        script -> {
          List<Stop> stops = new ArrayList<>(script.stops());
          if (stops.size() >= needed) {
            change.accept(stops);
          }
          // A script cannot leave open what an earlier stop has set, so such a part is filled in.
          for (int i = 1; i < stops.size(); i++) {
            Stop stop = stops.get(i);
            if (!stop.view().orElse(stops.get(i - 1).view()).equals(stop.view())) {
              stops.set(i, stop.at(stop.view().orElse(fitted), stop.generation()));
            }
          }
          return script.withStops(stops);
        });
  }

  private Scene sceneOf(Bookmark bookmark) {
    Camera place =
        tab.view()
            .camera()
            .centredOn(bookmark.x(), bookmark.y())
            .withScaleLog2(bookmark.scaleLog2());
    try {
      return Scene.of(
          Viewpoint.of(tab.view().inPoints(place)), ScriptText.of(List.of(bookmark.name())));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("“" + bookmark.name() + "”: " + e.getMessage(), e);
    }
  }
}
