package org.lifescope.explorer.history;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import org.lifescope.pattern.Pattern;

/**
 * Keeps a timeline's past within a number of bytes. Measuring walks every node, so it is done in
 * the background, and for no more than a tenth of the time.
 */
public final class MemoryBudget {
  private static final long REST_FACTOR = 10;
  private static final long LEAST_PERIOD_NANOS = 100_000_000;

  private final long bytes;
  private final Executor background;
  private final Executor owner;

  private volatile boolean measuring;
  private volatile long dueNanos = System.nanoTime();

  /** Creates a budget for timelines that belong to the thread of {@code owner}. */
  public MemoryBudget(long bytes, Executor background, Executor owner) {
    this.bytes = bytes;
    this.background = background;
    this.owner = owner;
  }

  /** Starts a measurement if one is due. While it finds too much, the timeline sheds its past. */
  public void watch(Timeline timeline) {
    if (!measuring && System.nanoTime() - dueNanos >= 0) {
      measure(timeline);
    }
  }

  private void measure(Timeline timeline) {
    long start = System.nanoTime();
    Set<Pattern> all = timeline.patterns();
    List<Pattern> present = List.of(timeline.now().pattern());
    measuring = true;
    background.execute(
        () -> {
          boolean over = isOver(all, present);
          long took = System.nanoTime() - start;
          dueNanos = start + Math.max(LEAST_PERIOD_NANOS, took * REST_FACTOR);
          if (over) {
            owner.execute(() -> shed(timeline));
          } else {
            measuring = false;
          }
        });
  }

  private boolean isOver(Set<Pattern> all, List<Pattern> present) {
    try {
      long total = all.size() == 1 ? 0 : Pattern.footprintBytes(all);
      return total > bytes && total - Pattern.footprintBytes(present) > bytes;
    } catch (OutOfMemoryError e) {
      return true;
    }
  }

  private void shed(Timeline timeline) {
    measuring = false;
    if (timeline.shed()) {
      measure(timeline);
    }
  }
}
