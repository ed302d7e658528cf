package org.lifescope.explorer;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.pattern.Pattern;
import org.lifescope.session.Timeline;

/**
 * Keeps a timeline's undo entries and checkpoints within a number of bytes. Measuring walks every
 * node, so it is done in the background, and for no more than a tenth of the time.
 */
final class HistoryTrimmer {
  private static final long REST_FACTOR = 10;
  private static final long LEAST_PERIOD_NANOS = 100_000_000;

  private final LongSupplier budgetBytes;
  private final Executor background;
  private final SessionThread thread;

  private volatile boolean measuring;
  private volatile long dueNanos = System.nanoTime();

  HistoryTrimmer(LongSupplier budgetBytes, Executor background, SessionThread thread) {
    this.budgetBytes = budgetBytes;
    this.background = background;
    this.thread = thread;
  }

  /** Starts a measurement if one is due. While that finds too much, the timeline forgets more. */
  void watch(Timeline timeline) {
    if (!measuring && System.nanoTime() - dueNanos >= 0) {
      measure(timeline);
    }
  }

  private void measure(Timeline timeline) {
    long start = System.nanoTime();
    Set<Pattern> all = timeline.patterns();
    List<Pattern> present = List.of(timeline.present().whole().pattern());
    measuring = true;
    background.execute(
        () -> {
          boolean over = isOver(all, present);
          long took = System.nanoTime() - start;
          dueNanos = start + Math.max(LEAST_PERIOD_NANOS, took * REST_FACTOR);
          if (over) {
            thread.submit(session -> trim(timeline));
          } else {
            measuring = false;
          }
        });
  }

  private boolean isOver(Set<Pattern> all, List<Pattern> present) {
    try {
      long total = all.size() == 1 ? 0 : Pattern.footprintBytes(all);
      long budget = budgetBytes.getAsLong();
      return total > budget && total - Pattern.footprintBytes(present) > budget;
    } catch (OutOfMemoryError e) {
      return true;
    }
  }

  private void trim(Timeline timeline) {
    measuring = false;
    if (timeline.forgetSome()) {
      measure(timeline);
    }
  }
}
