package org.lifescope.explorer;

import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.Clip;
import org.lifescope.editing.Selection;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.explorer.presenting.Annotator;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.script.Annotation;
import org.lifescope.session.State;
import org.lifescope.session.Stroke;

/** Turns the pointer's moves over the plane into commands. Positions are the camera's pixels. */
public final class Pointer {
  /** A press that moves less is a click. */
  private static final double CLICK_PIXELS = 3;

  /**
   * Floating cells, where the pointer would put them.
   *
   * @param camera shows {@code cells} where they would go, which spares moving their tree
   * @param box their rectangle at that place, as the view's own camera sees it
   */
  public record Preview(Pattern cells, Camera camera, Box box) {}

  private enum Gesture {
    NONE,
    PAN,
    DRAW,
    PICK,
    SELECT,
    MOVE,
    PLACE,
    ANNOTATE
  }

  private final Supplier<State> state;
  private final Supplier<Universe> shown;
  private final Viewport view;
  private final Editor editor;
  private final Clipboard clipboard;
  private final PartEditor parts;
  private final Annotator annotator;
  private final Outbox outbox;

  private Tool tool = Tool.PAN;
  private int drawingState = 1;
  private Gesture gesture = Gesture.NONE;
  private boolean present;
  private boolean adds;
  private double x;
  private double y;
  private double draggedPixels;
  private BigInteger anchorX = BigInteger.ZERO;
  private BigInteger anchorY = BigInteger.ZERO;
  private @Nullable Stroke stroke;

  // A finished gesture's preview stays on show until its command has been carried out.
  private CompletionStage<?> awaited = CompletableFuture.completedFuture(true);
  private @Nullable Selection awaitedSelection;
  private boolean awaitsSelection;
  private @Nullable Preview awaitedPreview;

  Pointer(
      Supplier<State> state,
      Supplier<Universe> shown,
      Viewport view,
      Editor editor,
      Clipboard clipboard,
      PartEditor parts,
      Annotator annotator,
      Outbox outbox) {
    this.annotator = annotator;
    this.parts = parts;
    this.state = state;
    this.shown = shown;
    this.view = view;
    this.editor = editor;
    this.clipboard = clipboard;
    this.outbox = outbox;
  }

  public Tool tool() {
    return tool;
  }

  public void setTool(Tool tool) {
    this.tool = tool;
  }

  /** Returns the state that the pencil draws, which is always one of the present rule's. */
  public int drawingState() {
    int states = state.get().universe().rule().states();
    return drawingState < states && states > 2 ? drawingState : 1;
  }

  /** Takes up the pencil with a state. One beyond the rule's first or last goes round. */
  public void drawWith(int newState) {
    drawingState = Math.floorMod(newState, state.get().universe().rule().states());
    tool = Tool.DRAW;
  }

  /** Returns the state of the cell under the pointer. */
  public int cellState() {
    return shown.get().pattern().state(cellX(), cellY());
  }

  /** Tells whether the pointer is over the plane. If not, it counts as at the view's centre. */
  public boolean isPresent() {
    return present;
  }

  public BigInteger cellX() {
    return view.camera().cellX(present ? x : view.camera().width() / 2.0);
  }

  public BigInteger cellY() {
    return view.camera().cellY(present ? y : view.camera().height() / 2.0);
  }

  /** Returns the label or arrow that a press would take hold of, if any. */
  public @Nullable Annotation annotation() {
    return tool == Tool.LABEL && present ? annotator.annotationAt(x, y) : null;
  }

  /** Returns the selection to draw, which during a drag is the one being made. */
  public @Nullable Selection selection() {
    Selection made = awaitsSelection ? awaitedSelection : state.get().selection();
    if (gesture != Gesture.SELECT) {
      return made;
    }
    Selection kept = adds ? made : null;
    if (draggedPixels < CLICK_PIXELS) {
      return kept;
    }
    Selection dragged = Selection.of(Box.spanning(anchorX, anchorY, cellX(), cellY()));
    return kept == null ? dragged : kept.with(dragged);
  }

  /** Selects a box, or nothing. {@link #selection} has it at once, ahead of the state. */
  public void select(@Nullable Box box) {
    awaitSelection(box == null ? null : Selection.of(box));
    awaited = editor.select(box);
  }

  /** Selects the whole pattern. {@link #selection} has it at once, ahead of the state. */
  public void selectAll() {
    awaitSelection(Selection.of(state.get().universe().pattern().bounds()));
    awaited = editor.selectAll();
  }

  /** Returns the cells being pasted or moved, if any. */
  public @Nullable Preview preview() {
    Clip clip = state.get().floating();
    if (clip == null || awaitedPreview != null) {
      return awaitedPreview;
    }
    BigInteger dx = cellX().subtract(gesture == Gesture.MOVE ? anchorX : clip.handleX());
    BigInteger dy = cellY().subtract(gesture == Gesture.MOVE ? anchorY : clip.handleY());
    return new Preview(
        clip.cells(),
        view.camera().translated(dx.negate(), dy.negate()),
        clip.box().translate(dx, dy));
  }

  /** Says whether the next gesture adds to the selection, as it does while Shift is held. */
  public void setAdding(boolean adds) {
    this.adds = adds;
  }

  /** Selects the object under the pointer, as a double click does unless it draws or pastes. */
  public void selectObject() {
    if (tool == Tool.PAN || tool == Tool.SELECT) {
      tool = Tool.SELECT;
      parts.selectObject(cellX(), cellY(), adds);
    }
  }

  /** Returns the size of a selection that is being dragged out, or how far one has been dragged. */
  public String dragReadout() {
    if (draggedPixels < CLICK_PIXELS || (gesture != Gesture.SELECT && gesture != Gesture.MOVE)) {
      return "";
    }
    Box box = Box.spanning(anchorX, anchorY, cellX(), cellY());
    return gesture == Gesture.SELECT
        ? Phrases.size(box)
        : Phrases.offset(cellX().subtract(anchorX), cellY().subtract(anchorY));
  }

  /** Begins a drag: with the tool, or if {@code panning} one that pans whatever the tool. */
  public void press(double x, double y, boolean panning) {
    release(x, y);
    anchorX = cellX();
    anchorY = cellY();
    draggedPixels = 0;
    gesture = panning ? Gesture.PAN : gestureOfTool();
    if (gesture == Gesture.DRAW) {
      stroke = new Stroke(anchorX, anchorY, drawingState());
      editor.draw(stroke, anchorX, anchorY);
    } else if (gesture == Gesture.MOVE) {
      editor.lift();
    } else if (gesture == Gesture.ANNOTATE) {
      annotator.press(x, y);
    }
  }

  /** Follows the pointer, with a button down or not. */
  public void move(double x, double y) {
    BigInteger oldX = cellX();
    BigInteger oldY = cellY();
    double dx = x - this.x;
    double dy = y - this.y;
    this.x = x;
    this.y = y;
    present = true;
    draggedPixels += Math.hypot(dx, dy);
    if (gesture == Gesture.PAN && (dx != 0 || dy != 0)) {
      view.pan(dx, dy);
    } else if (gesture == Gesture.ANNOTATE && draggedPixels >= CLICK_PIXELS) {
      annotator.drag(x, y);
    } else if (stroke != null && !(oldX.equals(cellX()) && oldY.equals(cellY()))) {
      editor.draw(stroke, cellX(), cellY());
    }
  }

  public void release(double x, double y) {
    move(x, y);
    switch (gesture) {
      case ANNOTATE -> {
        endGesture();
        if (draggedPixels < CLICK_PIXELS) {
          annotator.click();
        }
      }
      case SELECT -> {
        awaitSelection(selection());
        awaited = editor.setSelection(awaitedSelection);
      }
      case MOVE -> {
        awaitedPreview = preview();
        awaited = editor.move(cellX().subtract(anchorX), cellY().subtract(anchorY));
      }
      case PICK -> drawWith(cellState());
      case PLACE -> place();
      case NONE, PAN, DRAW -> {}
    }
    endGesture();
  }

  /** Puts the cells being pasted where the {@link #preview} is. */
  public void place() {
    awaitedPreview = preview();
    awaited = clipboard.place(cellX(), cellY());
  }

  public void exit() {
    present = gesture != Gesture.NONE;
  }

  /** Abandons the drag or the paste under way. What has been drawn stays. */
  public void cancel() {
    clipboard.cancel();
    endGesture();
  }

  boolean isAwaitingCommand() {
    return !awaited.toCompletableFuture().isDone();
  }

  /** Drops what the last gesture was showing, now that the state shows its result. */
  void dropPreview() {
    awaitsSelection = false;
    awaitedPreview = null;
  }

  private void awaitSelection(@Nullable Selection selection) {
    awaitedSelection = selection == null || selection.box().isEmpty() ? null : selection;
    awaitsSelection = true;
  }

  private void endGesture() {
    gesture = Gesture.NONE;
    stroke = null;
  }

  private Gesture gestureOfTool() {
    if (state.get().floating() != null && awaitedPreview == null) {
      return Gesture.PLACE;
    }
    if ((tool == Tool.DRAW || tool == Tool.PICK) && view.camera().scaleLog2() < 0) {
      outbox.show(
          Notice.info(
              "Zoom in until cells show to " + (tool == Tool.DRAW ? "draw." : "pick one.")));
      return Gesture.PAN;
    }
    Selection selection = selection();
    return switch (tool) {
      case PAN -> Gesture.PAN;
      case DRAW -> Gesture.DRAW;
      case PICK -> Gesture.PICK;
      case LABEL -> Gesture.ANNOTATE;
      case SELECT ->
          selection != null && !adds && selection.isGraspedAt(anchorX, anchorY)
              ? Gesture.MOVE
              : Gesture.SELECT;
    };
  }
}
