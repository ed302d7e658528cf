package org.lifescope.explorer.presenting;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.playback.Playback;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.navigation.Velocity;
import org.lifescope.raster.Camera;
import org.lifescope.script.Controls;
import org.lifescope.script.Scene;
import org.lifescope.script.Script;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Viewpoint;
import org.lifescope.session.State;

/** Carries out a script's opening, and visits its points of interest. */
public final class ScenePlayer {
  /** What the script says of the grid lines, or null to leave them to the settings. */
  @Nullable Boolean gridLines;

  private final TabView tab;
  private final TourPlayer tour;
  private final SessionThread thread;
  private final Playback playback;
  private final Outbox outbox;
  private int visited = -1;
  private boolean hasExplainedLoop;

  // The latest scene's caption stays until the camera leaves its place.
  private ScriptText caption = ScriptText.NONE;
  private Camera place = Camera.of(1, 1);

  ScenePlayer(
      TabView tab, TourPlayer tour, SessionThread thread, Playback playback, Outbox outbox) {
    this.tab = tab;
    this.tour = tour;
    this.thread = thread;
    this.playback = playback;
    this.outbox = outbox;
  }

  /** Goes so many points of interest on or back, and round at the ends. */
  public void visitNext(int places) {
    List<Scene> points = tab.script().placesToVisit();
    if (points.isEmpty()) {
      outbox.show(
          Notice.info(
              "This pattern has no points of interest. Bookmarks can be kept in the file as such."));
    } else {
      visit(Math.floorMod(visited < 0 && places < 0 ? places : visited + places, points.size()));
    }
  }

  /** Takes an index into {@link Script#placesToVisit}. */
  public void visit(int index) {
    Scene point = tab.script().placesToVisit().get(index);
    visited = index;
    tour.pause();
    Double seconds =
        point.controls().flightSeconds() != null
            ? point.controls().flightSeconds()
            : tab.script().opening().controls().flightSeconds();
    if (seconds == null) {
      tab.view().goTo(tab.cameraAt(point.view()));
    } else {
      tab.view().goTo(tab.cameraAt(point.view()), seconds);
    }
    showCaption(point.caption());
    follow(point.controls(), point.controls().plays());
  }

  ScriptText caption() {
    return caption;
  }

  void open() {
    Script script = tab.script();
    gridLines = null;
    caption = ScriptText.NONE;
    hasExplainedLoop = false;
    List<Scene> points = script.stops().isEmpty() ? script.pointsOfInterest() : List.of();
    visited =
        IntStream.range(0, points.size())
            .filter(index -> points.get(index).controls().isInitial())
            .findFirst()
            .orElse(-1);
    if (script == Script.NONE) {
      return;
    }
    Scene initial = visited < 0 ? Scene.NONE : points.get(visited);
    Viewpoint view = initial.view().orElse(script.openingView());
    if (!view.equals(Viewpoint.NONE)) {
      tab.view().setAutoFit(false);
      tab.view().openAt(view);
    }
    showCaption(initial.caption().isEmpty() ? script.opening().caption() : initial.caption());
    Controls controls = script.opening().controls();
    Boolean plays =
        initial.controls().plays() != null ? initial.controls().plays() : controls.plays();
    boolean playsTour = Boolean.TRUE.equals(plays) && !script.stops().isEmpty();
    follow(controls, null);
    follow(initial.controls(), playsTour ? null : plays);
    if (script.track() != null) {
      tab.view().follow(Velocity.of(script.track()));
    }
    if (playsTour) {
      tour.play(this::goOnAfterTour);
    }
  }

  void update(State last) {
    State state = tab.state();
    boolean isResized =
        tab.view().camera().width() != place.width()
            || tab.view().camera().height() != place.height();
    caption = isResized || tab.isAt(place) ? caption : ScriptText.NONE;
    place = tab.view().destination();
    if (state.playing()
        && last.playing()
        && !hasExplainedLoop
        && state.present().generation().compareTo(last.present().generation()) < 0) {
      hasExplainedLoop = true;
      outbox.show(
          Notice.info(
              "The file's script plays this in a loop. To run on, go to a later generation."));
    }
  }

  /**
   * As in LifeViewer, a tour that started by itself is followed by Play, or by itself if it loops.
   */
  private void goOnAfterTour() {
    Controls controls = tab.script().opening().controls();
    if (isReached(controls.loop())) {
      tour.play(this::goOnAfterTour);
    } else if (!isReached(controls.stop())) {
      follow(controls, true);
    }
  }

  private boolean isReached(@Nullable BigInteger limit) {
    return limit != null && limit.signum() > 0 && limit.compareTo(tab.scriptGeneration()) <= 0;
  }

  private void showCaption(ScriptText text) {
    caption = text;
    place = tab.view().destination();
  }

  private void follow(Controls controls, @Nullable Boolean plays) {
    gridLines = controls.gridLines() != null ? controls.gridLines() : gridLines;
    if (controls.autoFit() != null) {
      tab.view().setAutoFit(controls.autoFit());
    }
    thread.submit(session -> session.follow(controls));
    BigInteger generation = controls.generation();
    if (generation == null) {
      setPlaying(plays);
      return;
    }
    BigInteger target = tab.about().start().add(generation);
    Boolean playsOn = plays != null ? plays : tab.state().playing();
    // The jump may have been stopped, or another begun, and then Play is not wanted.
    playback
        .goTo(target)
        .thenRun(
            () ->
                outbox.post(
                    window ->
                        setPlaying(
                            tab.state().present().generation().equals(target) ? playsOn : null)));
  }

  private void setPlaying(@Nullable Boolean plays) {
    if (Boolean.TRUE.equals(plays)) {
      playback.play();
    } else if (plays != null && tab.state().playing()) {
      playback.stop();
    }
  }
}
