package org.lifescope.navigation;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.Selection;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.raster.Camera;
import org.lifescope.script.Viewpoint;
import org.lifescope.session.State;

/** The camera, and the commands that move it. It belongs to the render thread. */
public final class Viewport {
  /** Auto fit lets a pattern shrink by this many doublings before it moves in. */
  private static final double FIT_SLACK_LOG2 = 1.2;

  /** Auto fit leaves this many doublings of room to grow, so that it need not move every step. */
  private static final double FIT_ROOM_LOG2 = 0.25;

  /** A pan or a zoom begins a new view in the history if the camera has rested for this long. */
  private static final long REST_NANOS = 1_000_000_000;

  private final ViewHistory history = new ViewHistory();
  private final LongSupplier clockNanos;
  private final Runnable wake;

  private State state;
  private Camera camera = Camera.of(1, 1);
  private @Nullable Flight flight;
  private @Nullable Velocity following;
  private boolean autoFit;
  private long restsFromNanos;

  /** Gives the opening view. A resize applies it again, until the user moves the camera. */
  private @Nullable UnaryOperator<Camera> framing;

  private double pointPixels = 1;

  public Viewport(State state, LongSupplier clockNanos, Runnable wake) {
    this.state = state;
    this.clockNanos = clockNanos;
    this.wake = wake;
    this.framing = fitting(whole());
    this.restsFromNanos = clockNanos.getAsLong();
  }

  /** Returns the camera for this frame, placed so that a pixel picks the cell that it shows. */
  public Camera camera() {
    return camera.alignedToPixels();
  }

  /** Tells whether the camera is in mid-flight, so that another frame is needed. */
  public boolean isMoving() {
    return flight != null;
  }

  public boolean showsWholePattern() {
    return camera.visible().contains(state.universe().pattern().bounds());
  }

  public void resize(int width, int height) {
    if (width > 0 && height > 0 && (width != camera.width() || height != camera.height())) {
      shift(old -> old.resized(width, height));
      UnaryOperator<Camera> refit = autoFit ? fitting(whole()) : framing;
      if (refit != null) {
        flight = null;
        camera = refit.apply(camera);
      }
    }
  }

  /** Sets how many pixels a point of the screen has. A script's zooms and sizes are in points. */
  public void setPointPixels(double pixels) {
    pointPixels = pixels;
  }

  public double pointPixels() {
    return pointPixels;
  }

  /** Returns the same view as a camera of this viewport, measured in points. */
  public Camera inPoints(Camera inPixels) {
    return inPixels
        .resized(
            (int) Math.ceil(inPixels.width() / pointPixels),
            (int) Math.ceil(inPixels.height() / pointPixels))
        .withScaleLog2(inPixels.scaleLog2() - Math.log(pointPixels) / Math.log(2));
  }

  public Camera inPixels(Camera inPoints) {
    return inPoints
        .resized(camera.width(), camera.height())
        .withScaleLog2(inPoints.scaleLog2() + Math.log(pointPixels) / Math.log(2));
  }

  /** Replaces the opening view of a pattern that has just been opened. What it lacks is fitted. */
  public void openAt(Viewpoint view) {
    Box whole = whole();
    framing = old -> inPixels(view.applyTo(inPoints(old.fitted(whole))));
    camera = framing.apply(camera);
  }

  /** Drags the picture at once. */
  public void pan(double dx, double dy) {
    beginMove();
    shift(old -> old.panned(dx, dy));
  }

  /** Drags the picture smoothly, as the arrow keys do. */
  public void glide(double dx, double dy) {
    catchUp();
    flyQuickly(destination().panned(dx, dy));
  }

  /** Zooms in smoothly by a factor of 2^{@code log2}, keeping what is under a pixel in place. */
  public void zoomAt(double x, double y, double log2) {
    catchUp();
    flyQuickly(camera.zoomedAt(x, y, destination().scaleLog2() - camera.scaleLog2() + log2));
  }

  /** Zooms at once, as fingers on a trackpad expect. */
  public void zoomAtOnce(double x, double y, double log2) {
    beginMove();
    flight = null;
    shift(old -> old.zoomedAt(x, y, log2));
  }

  /** Zooms about the centre by whole doublings, ending on a whole scale. */
  public void zoom(int doublings) {
    zoomTo((double) Math.round(destination().scaleLog2()) + doublings);
  }

  public void zoomTo(double scaleLog2) {
    beginMove();
    fly(destination().withScaleLog2(scaleLog2));
  }

  public void fit() {
    framing = null;
    flyAndRecord(camera.fitted(whole()));
  }

  /** Fits the selection, or with none the whole pattern. */
  public void fitSelection() {
    Selection selection = state.selection();
    goTo(camera.fitted(selection != null ? selection.box() : whole()));
  }

  public void goTo(BigInteger x, BigInteger y) {
    goTo(destination().centredOn(x, y));
  }

  /** Flies to the place and the scale of another camera. */
  public void goTo(Camera view) {
    stopFitting();
    flyAndRecord(view.resized(camera.width(), camera.height()));
  }

  /** Does the same in a given time. */
  public void goTo(Camera view, double seconds) {
    goTo(view);
    flight = flight == null ? null : flight.lasting((long) (seconds * 1e9));
  }

  /** Takes the place and the scale of another camera at once. */
  public void jumpTo(Camera view) {
    stopFitting();
    flight = null;
    shift(old -> view.resized(old.width(), old.height()));
  }

  public boolean canGoBack() {
    return history.hasEarlier();
  }

  public boolean canGoForward() {
    return history.hasLater();
  }

  public void back() {
    history.back(destination()).ifPresent(this::returnTo);
  }

  public void forward() {
    history.forward(destination()).ifPresent(this::returnTo);
  }

  public void goToOrigin() {
    goTo(ZERO, ZERO);
  }

  public boolean isAutoFit() {
    return autoFit;
  }

  /** Keeps the whole pattern in view as it changes, until the user moves the camera. */
  public void setAutoFit(boolean on) {
    autoFit = on;
    if (on) {
      following = null;
      fit();
    }
  }

  public @Nullable Velocity followed() {
    return following;
  }

  public boolean isFollowing() {
    return following != null;
  }

  /** Moves with a spaceship until the pattern is edited, or with null stands still. */
  public void follow(@Nullable Velocity velocity) {
    following = velocity;
    if (velocity != null) {
      stopFitting();
    }
  }

  /** Brings the camera up to date with the clock and the document. */
  public void update(State next) {
    State last = state;
    state = next;
    if (next.documentNumber() != last.documentNumber()) {
      flight = null;
      following = null;
      history.clear();
      framing = fitting(whole());
      camera = framing.apply(camera);
    } else if (!next.present().equals(last.present())) {
      trackPattern(last);
    }
    if (flight != null) {
      long now = clockNanos.getAsLong();
      camera = flight.at(now);
      flight = flight.isOver(now) ? null : flight;
    }
  }

  private void trackPattern(State last) {
    if (state.baseline() != last.baseline()) {
      following = null;
      if (wasMovedWithGrid(last.universe(), state.universe())) {
        fit();
      }
    } else if (following != null) {
      Velocity velocity = following;
      BigInteger generations = state.present().generation().subtract(last.present().generation());
      shift(old -> velocity.carry(old, generations));
    } else if (autoFit && !state.universe().pattern().isEmpty()) {
      refit();
    }
  }

  /** A change of grid, or its undoing, may take the pattern out of sight. */
  private static boolean wasMovedWithGrid(Universe before, Universe after) {
    return !before.rule().grid().equals(after.rule().grid())
        && before.generation().equals(after.generation())
        && !before.pattern().equals(after.pattern());
  }

  private void refit() {
    Box whole = whole();
    Camera fitted = camera.fitted(whole);
    Camera planned = destination();
    if (!planned.visible().contains(whole)
        || planned.scaleLog2() < fitted.scaleLog2() - FIT_SLACK_LOG2) {
      Camera roomy = fitted.withScaleLog2(fitted.scaleLog2() - FIT_ROOM_LOG2);
      flight = Flight.quick(camera, roomy, clockNanos.getAsLong());
    }
  }

  private static UnaryOperator<Camera> fitting(Box box) {
    return old -> old.fitted(box);
  }

  private Box whole() {
    return Picture.subject(state.universe());
  }

  /**
   * Moves the camera along its flight before another replaces it. A stream of one event a frame
   * would otherwise restart the flight each time before it had gone anywhere.
   */
  private void catchUp() {
    if (flight != null) {
      camera = flight.at(clockNanos.getAsLong());
    }
  }

  /** Returns where the camera will be when its flight ends. */
  public Camera destination() {
    return flight == null ? camera : flight.to();
  }

  private void stopFitting() {
    framing = null;
    autoFit = false;
  }

  /** Starts or continues a pan or a zoom. A series of them is one view in the history. */
  private void beginMove() {
    stopFitting();
    long now = clockNanos.getAsLong();
    if (now - restsFromNanos >= 0) {
      history.leave(destination());
    }
    restsFromNanos = now + REST_NANOS;
  }

  private void flyAndRecord(Camera to) {
    if (!to.equals(destination())) {
      history.leave(destination());
    }
    restsFromNanos = clockNanos.getAsLong();
    fly(to);
  }

  private void returnTo(Camera view) {
    stopFitting();
    restsFromNanos = clockNanos.getAsLong();
    fly(view.resized(camera.width(), camera.height()));
  }

  private void flyQuickly(Camera to) {
    beginMove();
    flight = Flight.quick(camera, to, clockNanos.getAsLong());
    wake.run();
  }

  private void fly(Camera to) {
    flight = Flight.between(camera, to, clockNanos.getAsLong());
    wake.run();
  }

  private void shift(UnaryOperator<Camera> change) {
    camera = change.apply(camera);
    flight = flight == null ? null : flight.map(change);
    wake.run();
  }
}
