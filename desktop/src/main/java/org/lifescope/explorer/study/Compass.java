package org.lifescope.explorer.study;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.navigation.Bearing;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.platform.Threads;
import org.lifescope.raster.Camera;

/**
 * Keeps a {@link Bearing} up to date with the camera. It counts cells, which takes a giant longer
 * than a frame, so it works in the background and for no more than a tenth of the time.
 */
public final class Compass implements AutoCloseable {
  private static final long LEAST_REST_NANOS = MILLISECONDS.toNanos(120);
  private static final long REST_FACTOR = 10;

  private record Sighting(Pattern pattern, Box view) {}

  private final Outbox outbox;
  private final ScheduledExecutorService thread = Threads.single("compass");

  // These belong to the render thread.
  private @Nullable Sighting asked;
  private @Nullable Bearing bearing;
  private boolean working;
  private long dueNanos = System.nanoTime();

  public Compass(Outbox outbox) {
    this.outbox = outbox;
  }

  /** Returns the latest bearing, which may be a moment old, or null if the pattern is in sight. */
  public @Nullable Bearing bearing(Pattern pattern, Camera camera) {
    Sighting sighting = new Sighting(pattern, camera.visible());
    if (sighting.view().contains(pattern.bounds())) {
      bearing = null;
      asked = null;
    } else if (!working && !sighting.equals(asked)) {
      asked = sighting;
      working = true;
      var unused =
          thread.schedule(() -> answer(sighting), dueNanos - System.nanoTime(), NANOSECONDS);
    }
    return bearing;
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }

  private void answer(Sighting sighting) {
    long startNanos = System.nanoTime();
    Optional<Bearing> found = bearingFor(sighting);
    long tookNanos = System.nanoTime() - startNanos;
    outbox.post(
        frontend -> {
          bearing = found.orElse(null);
          working = false;
          dueNanos = startNanos + Math.max(LEAST_REST_NANOS, REST_FACTOR * tookNanos);
        });
  }

  private static Optional<Bearing> bearingFor(Sighting sighting) {
    try {
      return Bearing.of(sighting.pattern(), sighting.view());
    } catch (LimitException | CancellationException | OutOfMemoryError e) {
      return Optional.empty();
    }
  }
}
