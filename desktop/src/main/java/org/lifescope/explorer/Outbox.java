package org.lifescope.explorer;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.LimitException;

/** Carries news from any thread to the render thread. */
final class Outbox {
  /** A job that ends sooner is never shown. */
  private static final long QUIET_MILLIS = 200;

  private static final long REDRAW_MILLIS = 100;

  private final Frontend frontend;
  private final Queue<Consumer<Frontend>> letters = new ConcurrentLinkedQueue<>();
  private final ScheduledExecutorService timer = Threads.single("progress");

  Outbox(Frontend frontend) {
    this.frontend = frontend;
  }

  void post(Consumer<Frontend> letter) {
    letters.add(letter);
    frontend.wake();
  }

  void show(Notice notice) {
    post(frontend -> frontend.show(notice));
  }

  void report(Throwable failure) {
    if (failure instanceof CancellationException) {
      show(Notice.info("Stopped."));
    } else {
      show(Notice.error(explain(failure)));
    }
  }

  /** Removes the letters that have come so far. */
  List<Consumer<Frontend>> collect() {
    List<Consumer<Frontend>> collected = new ArrayList<>();
    for (Consumer<Frontend> letter = letters.poll(); letter != null; letter = letters.poll()) {
      collected.add(letter);
    }
    return collected;
  }

  boolean isEmpty() {
    return letters.isEmpty();
  }

  void close() {
    timer.shutdownNow();
  }

  static String explain(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "Out of memory. The pattern is as it was.";
    }
    boolean expected =
        failure instanceof IOException
            || failure instanceof LimitException
            || failure instanceof IllegalArgumentException;
    String message = failure.getMessage();
    return expected && message != null ? message : "Internal error: " + failure;
  }

  /** Holds one job at a time, and keeps the window redrawing while that is slow. */
  final class Meter {
    private volatile @Nullable Job job;
    private volatile long startNanos;
    private @Nullable Future<?> redrawing;

    synchronized void begin(String label) {
      end();
      startNanos = System.nanoTime();
      job = new Job(label, Job.UNKNOWN);
      redrawing =
          timer.scheduleWithFixedDelay(frontend::wake, QUIET_MILLIS, REDRAW_MILLIS, MILLISECONDS);
    }

    /** Is ignored once the job has ended. */
    synchronized void update(Job progress) {
      job = job == null ? null : progress;
    }

    synchronized void end() {
      job = null;
      if (redrawing != null) {
        redrawing.cancel(false);
      }
    }

    @Nullable Job slowJob() {
      return System.nanoTime() - startNanos >= MILLISECONDS.toNanos(QUIET_MILLIS) ? job : null;
    }
  }
}
