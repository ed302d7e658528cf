package org.lifescope.explorer.presenting;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.playback.Playback;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.library.SearchWords;
import org.lifescope.overlay.Figure;
import org.lifescope.overlay.Typeface;
import org.lifescope.picture.Figures;
import org.lifescope.raster.Camera;
import org.lifescope.script.Annotation;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.Script;
import org.lifescope.script.Viewpoint;
import org.lifescope.script.Zoom;
import org.lifescope.script.tour.Moment;
import org.lifescope.session.State;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;

/** All that a tab does with its pattern's script. It belongs to the render thread. */
public final class Presentation {
  private final TabView tab;
  private final Settings settings;
  private final Executor background;
  private final ScriptEditor editor;
  private final Annotator annotator;
  private final TourPlayer tour;
  private final ScenePlayer scenes;

  public Presentation(
      TabView tab,
      Settings settings,
      SessionThread thread,
      Playback playback,
      Outbox outbox,
      Executor background) {
    this.tab = tab;
    this.settings = settings;
    this.background = background;
    tour = new TourPlayer(tab, playback, outbox);
    editor = new ScriptEditor(tab, tour, thread);
    annotator = new Annotator(tab, editor, settings);
    scenes = new ScenePlayer(tab, tour, thread, playback, outbox);
  }

  /** Takes up the state of this frame, after the camera has. */
  public void update(State last) {
    if (tab.state().documentNumber() != last.documentNumber()) {
      tour.reset();
      scenes.open();
      if (!tab.script().annotations().isEmpty() || tab.script().hasEventfulTour()) {
        background.execute(Typeface::prepare);
      }
    } else {
      tour.update(last);
      scenes.update(last);
    }
  }

  public ScriptEditor editor() {
    return editor;
  }

  public Annotator annotator() {
    return annotator;
  }

  public TourPlayer tour() {
    return tour;
  }

  public ScenePlayer scenes() {
    return scenes;
  }

  /** Returns the labels, the arrows and the caption to draw in this frame. */
  public List<Figure> figures() {
    if (tab.script() == Script.NONE) {
      return List.of();
    }
    Figures figures = tab.figures();
    List<Figure> all =
        new ArrayList<>(settings.get(Setting.LABELS) ? figures.annotations() : List.of());
    Moment moment = tour.moment();
    all.addAll(
        moment != null
            ? figures.caption(moment.caption(), moment.captionOpacity())
            : figures.caption(scenes.caption(), 1));
    return all;
  }

  /** Follows the script until the user chooses otherwise. */
  public boolean showsGridLines() {
    return Objects.requireNonNullElse(scenes.gridLines, settings.get(Setting.GRID_LINES));
  }

  public void toggleGridLines() {
    settings.set(Setting.GRID_LINES, !showsGridLines());
    scenes.gridLines = null;
  }

  /**
   * Returns the labels that hold every word of a query, those whose first line starts with it
   * first.
   */
  public List<Annotation> searchLabels(String typed) {
    SearchWords query = new SearchWords(typed.strip());
    return tab.script().annotations().stream()
        .filter(label -> !label.text().isEmpty() && query.matches(label.text().inOneLine()))
        .sorted(Comparator.comparing(label -> !query.begins(label.text().inOneLine())))
        .toList();
  }

  /** Flies to a label, at a scale at which it shows. */
  public void goTo(Annotation label) {
    settings.set(Setting.LABELS, true);
    PlanePoint place =
        label
            .point()
            .plus(label.movedBy(tab.scriptGeneration(), tab.script().track()))
            .middleOfCell();
    double scaleLog2 =
        Math.max(Camera.MIN_SCALE_LOG2, Math.min(Camera.MAX_SCALE_LOG2, label.bestScaleLog2()));
    tab.view().goTo(tab.cameraAt(Viewpoint.at(place, Zoom.near(scaleLog2))));
  }
}
