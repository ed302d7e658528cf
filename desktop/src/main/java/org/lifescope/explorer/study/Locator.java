package org.lifescope.explorer.study;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.navigation.Bearing;
import org.lifescope.navigation.Places;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.platform.Threads;
import org.lifescope.raster.Camera;

/**
 * Finds where the cells are from the view. That can take longer than a frame, so it works in the
 * background, and keeps the {@link Bearing} up to date in no more than a tenth of the time.
 */
public final class Locator implements AutoCloseable {
  private static final long LEAST_REST_NANOS = MILLISECONDS.toNanos(120);
  private static final long REST_FACTOR = 10;

  private record BearingQuery(Pattern pattern, Box view) {}

  private final Outbox outbox;
  private final Viewport view;
  private final ScheduledExecutorService thread = Threads.single("locator");

  // These belong to the render thread.
  private @Nullable BearingQuery asked;
  private @Nullable Bearing bearing;
  private boolean working;
  private long dueNanos = System.nanoTime();

  public Locator(Outbox outbox, Viewport view) {
    this.view = view;
    this.outbox = outbox;
  }

  /** Returns the latest bearing, which may be a moment old, or null if the pattern is in sight. */
  public @Nullable Bearing bearing(Pattern pattern, Camera camera) {
    BearingQuery query = new BearingQuery(pattern, camera.visible());
    if (query.view().contains(pattern.bounds())) {
      bearing = null;
      asked = null;
    } else if (!working && !query.equals(asked)) {
      asked = query;
      working = true;
      var unused = thread.schedule(() -> answer(query), dueNanos - System.nanoTime(), NANOSECONDS);
    }
    return bearing;
  }

  /** Flies to a view, or if that would show nothing, to the live cells nearest to it in a box. */
  public void goNear(Pattern pattern, Camera target, Box reach) {
    thread.execute(
        () ->
            outbox.attempt(
                () -> {
                  Camera found = showingCells(pattern.crop(reach), target);
                  outbox.post(frontend -> view.goTo(found));
                }));
  }

  private static Camera showingCells(Pattern cells, Camera target) {
    if (cells.isEmpty() || !cells.crop(target.visible()).isEmpty()) {
      return target;
    }
    Box cell = Places.liveCellNear(cells, target.visible());
    return target.centredOn(cell.left(), cell.top());
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }

  private void answer(BearingQuery query) {
    long startNanos = System.nanoTime();
    Optional<Bearing> found = bearingFor(query);
    long tookNanos = System.nanoTime() - startNanos;
    outbox.post(
        frontend -> {
          bearing = found.orElse(null);
          working = false;
          dueNanos = startNanos + Math.max(LEAST_REST_NANOS, REST_FACTOR * tookNanos);
        });
  }

  private static Optional<Bearing> bearingFor(BearingQuery query) {
    try {
      return Bearing.of(query.pattern(), query.view());
    } catch (LimitException | CancellationException | OutOfMemoryError e) {
      return Optional.empty();
    }
  }
}
