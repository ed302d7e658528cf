package org.lifescope.explorer.presenting;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.navigation.Velocity;
import org.lifescope.overlay.ArrowFigure;
import org.lifescope.overlay.Figure;
import org.lifescope.overlay.Segment;
import org.lifescope.picture.Figures;
import org.lifescope.script.Annotation;
import org.lifescope.script.Drift;
import org.lifescope.script.Fraction;
import org.lifescope.script.Modifier;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.Script;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Style;
import org.lifescope.script.Style.ModifierValue;
import org.lifescope.script.Zoom;
import org.lifescope.session.Timeline.Action;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;

/**
 * The label tool. A drag moves a label, an arrow or one end of an arrow, and anywhere else draws a
 * new arrow. A click offers what is there for editing, or else a new label. Positions are the
 * camera's pixels.
 */
public final class Annotator {
  /** An arrow is taken by its end within this distance. */
  private static final double END_POINTS = 12;

  private static final double ARROW_POINTS = 3;
  private static final double HEAD_POINTS = 14;
  private static final double LONGEST_HEAD = 0.4;

  /** What was under the pointer at the press, and which of its points a drag moves. */
  private record Grip(
      Script before,
      Action action,
      PlanePoint cell,
      double x,
      double y,
      @Nullable Annotation held,
      boolean movesPoint,
      boolean movesTip) {}

  private final TabView tab;
  private final ScriptEditor editor;
  private final Settings settings;
  private Consumer<Annotation> onClick = annotation -> {};
  private @Nullable Grip grip;

  Annotator(TabView tab, ScriptEditor editor, Settings settings) {
    this.tab = tab;
    this.editor = editor;
    this.settings = settings;
  }

  /**
   * Sets what edits an annotation that was clicked. A new label has no text, and is not yet in the
   * script.
   */
  public void onClick(Consumer<Annotation> action) {
    onClick = action;
  }

  /** Returns the topmost annotation at a pixel, if any. */
  public @Nullable Annotation annotationAt(double x, double y) {
    Figures figures = tab.figures();
    List<Annotation> all = settings.get(Setting.LABELS) ? tab.script().annotations() : List.of();
    for (int i = all.size() - 1; i >= 0; i--) {
      Figure figure = figures.of(all.get(i));
      if (figure != null && figure.isAt(x, y)) {
        return all.get(i);
      }
    }
    return null;
  }

  public void press(double x, double y) {
    Annotation held = annotationAt(x, y);
    settings.set(Setting.LABELS, true);
    boolean atTail = false;
    boolean atTip = false;
    if (held != null && tab.figures().of(held) instanceof ArrowFigure arrow) {
      Segment shaft = arrow.shaft();
      double reach = Math.min(END_POINTS * tab.view().pointPixels(), shaft.length() / 3);
      atTail = Math.hypot(x - shaft.x1(), y - shaft.y1()) < reach;
      atTip = Math.hypot(x - shaft.x2(), y - shaft.y2()) < reach;
    }
    Action action = new Action(held == null ? "arrow" : "moving the " + ScriptEditor.nameOf(held));
    grip = new Grip(tab.script(), action, cellAt(x, y), x, y, held, !atTip, !atTail);
  }

  /** Changes the script at every move, and all of a drag is undone as one. */
  public void drag(double x, double y) {
    Grip from = Objects.requireNonNull(grip);
    PlanePoint way = cellAt(x, y).minus(from.cell);
    Annotation old = from.held != null ? from.held : newArrow(from, x, y);
    PlanePoint tip = old.tip();
    Annotation changed =
        from.held == null
            ? old
            : old.at(
                from.movesPoint ? old.point().plus(way) : old.point(),
                tip != null && from.movesTip ? tip.plus(way) : tip);
    // An arrow with no length could be neither seen nor taken hold of.
    if (!changed.point().equals(changed.tip())) {
      editor.edit(
          from.action,
          script ->
              script.withAnnotations(
                  ScriptEditor.replaced(from.before.annotations(), old, changed)));
    }
  }

  public void click() {
    Grip at = Objects.requireNonNull(grip);
    onClick.accept(at.held != null ? at.held : newAnnotation(at.cell, null, Style.DEFAULT));
  }

  private Annotation newArrow(Grip from, double x, double y) {
    double points = Math.hypot(x - from.x, y - from.y) / tab.view().pointPixels();
    double head = Math.ceil(Math.min(LONGEST_HEAD, HEAD_POINTS / points) * 100) / 100;
    return newAnnotation(
        from.cell,
        cellAt(x, y),
        Style.DEFAULT.with(
            Modifier.SIZE, ModifierValue.of(Fraction.of(ARROW_POINTS), Fraction.of(head))));
  }

  /** What is added while the camera follows a spaceship travels with it. */
  private Annotation newAnnotation(PlanePoint point, @Nullable PlanePoint tip, Style style) {
    Velocity ship = tab.view().followed();
    Drift drift = ship == null ? null : ship.toDrift();
    Annotation here =
        new Annotation(
            point,
            tip,
            ScriptText.NONE,
            Zoom.near(tab.view().inPoints(tab.view().camera()).scaleLog2()),
            tab.script().track() != null,
            drift == null
                ? style
                : style.with(Modifier.TRACK, ModifierValue.of(drift.dx(), drift.dy())),
            List.of());
    PlanePoint moved = here.movedBy(tab.scriptGeneration(), null);
    return here.at(point.minus(moved), tip == null ? null : tip.minus(moved));
  }

  private PlanePoint cellAt(double x, double y) {
    return PlanePoint.of(tab.view().camera().cellX(x), tab.view().camera().cellY(y));
  }
}
