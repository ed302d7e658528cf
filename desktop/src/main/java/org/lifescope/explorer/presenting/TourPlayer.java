package org.lifescope.explorer.presenting;

import java.math.BigInteger;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.playback.Playback;
import org.lifescope.pattern.Box;
import org.lifescope.picture.Picture;
import org.lifescope.raster.Camera;
import org.lifescope.script.tour.FittedArea;
import org.lifescope.script.tour.Moment;
import org.lifescope.script.tour.Tour;
import org.lifescope.session.State;

/**
 * Plays and scrubs the tour. The camera follows the clock, and the clock waits if the generations
 * fall far behind. Moving the camera, running or changing the stops pauses the tour.
 */
public final class TourPlayer {
  /** The camera may be this far ahead of the last generation that has arrived. */
  private static final double MOST_LEAD_SECONDS = 0.4;

  private final TabView tab;
  private final Playback playback;
  private final Outbox outbox;
  private Box subject = Box.EMPTY;
  private FittedArea fittedArea = new FittedArea();
  private double seconds;
  private boolean isPlaying;
  private long lastNanos;
  private Runnable onEnd = () -> {};

  // What the tour has put on screen, until the user moves the camera.
  private @Nullable Moment moment;
  private Camera camera = Camera.of(1, 1);

  // The latest generation that was asked for, the time that it belongs to, and that of the one
  // before.
  private CompletionStage<?> arrival = CompletableFuture.completedFuture(true);
  private BigInteger asked = BigInteger.ZERO;
  private double askedSeconds;
  private double arrivedSeconds;

  TourPlayer(TabView tab, Playback playback, Outbox outbox) {
    this.tab = tab;
    this.playback = playback;
    this.outbox = outbox;
  }

  /** Returns the tour as this view shows it, or null if there is none. */
  public @Nullable Tour tour() {
    return tab.script().stops().isEmpty() ? null : new Tour(tab.script().stops(), fitted());
  }

  /** Returns the camera, in points, that supplies what a stop's view lacks. */
  Camera fitted() {
    return tab.view().inPoints(tab.view().camera().fitted(subject));
  }

  public boolean isPlaying() {
    return isPlaying;
  }

  /** Returns how far into the tour the player is. */
  public double seconds() {
    Tour tour = tour();
    return tour == null ? 0 : Math.min(seconds, tour.seconds());
  }

  /** Returns the moment on screen, or null if the user has left the tour. */
  public @Nullable Moment moment() {
    return moment;
  }

  public void playOrPause() {
    if (isPlaying) {
      pause();
    } else if (tour() == null) {
      outbox.show(Notice.info("This pattern has no tour yet. Add a stop to start one."));
    } else {
      play(() -> {});
    }
  }

  /**
   * Plays on from where it is, or from the start if it is at the end. The action follows if it gets
   * to the end.
   */
  void play(Runnable then) {
    Tour tour = Objects.requireNonNull(tour());
    scrubTo(seconds >= tour.seconds() ? 0 : seconds);
    isPlaying = true;
    lastNanos = System.nanoTime();
    onEnd = then;
  }

  public void pause() {
    if (isPlaying) {
      isPlaying = false;
      endScrub();
    }
  }

  /** Shows an instant. All the calls up to {@link #endScrub} are undone as one. */
  public void scrubTo(double time) {
    Tour tour = tour();
    if (tour != null) {
      isPlaying = false;
      fittedArea = new FittedArea();
      seconds = time;
      arrivedSeconds = time;
      tab.view().follow(null);
      ask(show(tour));
    }
  }

  public void endScrub() {
    playback.endScrub();
  }

  public void goToStop(int index) {
    Tour tour = tour();
    if (tour != null && index < tab.script().stops().size()) {
      scrubTo(tour.arrival(index));
      endScrub();
    }
  }

  /**
   * Moves the clock on, before a frame takes up the state, so that the frame can have the new
   * generation.
   */
  public void advance() {
    Tour tour = isPlaying ? tour() : null;
    boolean hasArrived = arrival.toCompletableFuture().isDone();
    if (tour == null || !tab.isAt(camera)) {
      pause();
      return;
    }
    if (hasArrived && seconds >= tour.seconds() && askedSeconds == seconds) {
      pause();
      onEnd.run();
      return;
    }
    long now = System.nanoTime();
    arrivedSeconds = hasArrived ? askedSeconds : arrivedSeconds;
    seconds =
        Math.min(
            tour.seconds(),
            Math.min(seconds + (now - lastNanos) / 1e9, arrivedSeconds + MOST_LEAD_SECONDS));
    lastNanos = now;
    BigInteger generation = show(tour);
    if (hasArrived && generation.equals(asked)) {
      askedSeconds = seconds;
    } else if (hasArrived) {
      ask(generation);
    }
  }

  /** Starts afresh, for a pattern that has been opened. */
  void reset() {
    pause();
    seconds = 0;
    moment = null;
    subject = Picture.subject(tab.state().universe());
  }

  void update(State last) {
    State state = tab.state();
    boolean isEdited = !state.document().script().stops().equals(last.document().script().stops());
    if (moment != null && (!tab.isAt(camera) || isEdited || (state.playing() && !last.playing()))) {
      pause();
      moment = null;
    }
  }

  /** Moves the camera to the present time, and returns its generation. */
  private BigInteger show(Tour tour) {
    Moment now = tour.at(seconds);
    moment = now;
    tab.view()
        .jumpTo(
            tab.view().inPixels(fittedArea.cameraAt(now, Picture.subject(tab.state().universe()))));
    camera = tab.view().destination();
    return tab.about().start().add(now.generation()).max(tab.state().timeline().start());
  }

  private void ask(BigInteger generation) {
    asked = generation;
    askedSeconds = seconds;
    arrival = playback.scrubInStepTo(generation);
  }
}
