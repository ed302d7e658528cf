package org.lifescope.explorer.messages;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;

/** The progress of one job. Once the job is slow, this keeps the window redrawing until closed. */
public final class ProgressMeter implements AutoCloseable {
  /** A job that ends sooner is not worth showing. */
  public static final long QUIET_MILLIS = 200;

  private static final long REDRAW_MILLIS = 100;

  private final long startNanos = System.nanoTime();
  private final long quietMillis;
  private final Future<?> redrawing;
  private volatile JobStatus status;

  ProgressMeter(String label, long quietMillis, ScheduledExecutorService timer, Runnable redraw) {
    this.quietMillis = quietMillis;
    status = JobStatus.of(label);
    redrawing = timer.scheduleWithFixedDelay(redraw, quietMillis, REDRAW_MILLIS, MILLISECONDS);
  }

  public void update(JobStatus status) {
    this.status = status;
  }

  /** Returns null if the job has ended, or has not yet taken long enough to be worth showing. */
  public @Nullable JobStatus status() {
    boolean isSlow = System.nanoTime() - startNanos >= MILLISECONDS.toNanos(quietMillis);
    return isSlow && !redrawing.isDone() ? status : null;
  }

  @Override
  public void close() {
    redrawing.cancel(false);
  }
}
