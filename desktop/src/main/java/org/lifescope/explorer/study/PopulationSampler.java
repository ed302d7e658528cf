package org.lifescope.explorer.study;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Crop;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.threads.CancellationToken;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.graph.PopulationLog;
import org.lifescope.graph.PopulationLog.Sample;
import org.lifescope.graph.TimeAxis;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.Threads;
import org.lifescope.session.KnownUniverses;
import org.lifescope.session.State;
import org.lifescope.session.Timeline;

/**
 * Fills the population graph in the background, with a true sample for each of its columns. It
 * first samples every sixteenth column, so that the outline shows early.
 *
 * <p>The work is done in short batches. Each starts from the axis and the timeline as they then
 * are, so a zoom or an edit takes effect at once.
 */
public final class PopulationSampler implements AutoCloseable {
  private static final long BATCH_NANOS = MILLISECONDS.toNanos(100);

  /** In Play the axis changes with every step, so it is looked at only this often. */
  private static final long PLAY_PERIOD_NANOS = MILLISECONDS.toNanos(250);

  private static final int COLUMNS_PER_COARSE_COLUMN = 16;

  private final SessionThread thread;
  private final Outbox outbox;
  private final Engine engine;
  private final ExecutorService samplingThread = Threads.single("graph");
  private final Executor batches;
  private volatile @Nullable TimeAxis axis;

  // These belong to the session's thread.
  private @Nullable Batch batch;
  private @Nullable Batch lastBatch;
  private long lastPlanNanos;

  public PopulationSampler(
      SessionThread thread, Outbox outbox, PendingWork pending, long capBytes) {
    this.thread = thread;
    this.outbox = outbox;
    engine = Engine.builder().memoryBytes(capBytes).threads(1).build();
    batches = pending.counting(samplingThread);
  }

  /** Sets the axis that the graph shows, or null while it is hidden. */
  public void show(@Nullable TimeAxis shown) {
    if (!Objects.equals(shown, axis)) {
      axis = shown;
      thread.publishAgain();
    }
  }

  /** Runs on the session's thread after each command, and starts or cancels a batch. */
  public void update(Timeline timeline, State state, boolean isJumpSlow) {
    TimeAxis shown = axis;
    if (lastBatch != null && (shown == null || !lastBatch.known.stillHoldFor(timeline))) {
      lastBatch = null;
      batches.execute(engine::forget);
    }
    if (batch != null) {
      if (shown == null || mustRest(state, isJumpSlow) || !batch.isWanted(shown, timeline)) {
        batch.token.cancel();
      }
    } else if (shown != null && isPlanDue(state) && !mustRest(state, isJumpSlow)) {
      start(shown, timeline);
    }
  }

  @Override
  public void close() {
    samplingThread.shutdownNow();
  }

  /** A slow jump, or Play on a giant, needs the processor more than the graph does. */
  private static boolean mustRest(State state, boolean isJumpSlow) {
    return isJumpSlow || (state.playing() && Crop.isGiant(state.universe().pattern()));
  }

  private boolean isPlanDue(State state) {
    boolean hasFailed = lastBatch != null && lastBatch.failed;
    return !hasFailed
        && (!state.playing() || System.nanoTime() - lastPlanNanos > PLAY_PERIOD_NANOS);
  }

  private void start(TimeAxis shown, Timeline timeline) {
    lastPlanNanos = System.nanoTime();
    Timeline.Outline outline = timeline.outline();
    if (shown.from().compareTo(outline.start()) < 0 || shown.to().compareTo(outline.end()) > 0) {
      return; // The graph has yet to draw the latest state, and will then show its axis.
    }
    if (lastBatch == null || !lastBatch.foundFull(shown, timeline.populations())) {
      batch = new Batch(shown, timeline, lastBatch == null ? null : lastBatch.reached);
      batches.execute(batch::run);
    }
  }

  private final class Batch implements Progress {
    final KnownUniverses known;
    final CancellationToken token = new CancellationToken();
    private final TimeAxis planned;
    private final PopulationLog log;
    private final List<Sample> samples = new ArrayList<>();
    private volatile @Nullable BigInteger target;
    @Nullable Universe reached;
    boolean failed;

    Batch(TimeAxis planned, Timeline timeline, @Nullable Universe lastReached) {
      this.planned = planned;
      known = timeline.knownUniverses();
      log = timeline.populations();
      reached = lastReached;
    }

    /** Tells whether this batch found nothing missing from that very log on that axis. */
    boolean foundFull(TimeAxis shown, PopulationLog latest) {
      return target == null && planned.equals(shown) && log == latest;
    }

    boolean isWanted(TimeAxis shown, Timeline timeline) {
      BigInteger sought = target;
      return known.stillHoldFor(timeline) && (sought == null || shown.contains(sought));
    }

    @Override
    public boolean isCancelled() {
      return token.isCancelled();
    }

    void run() {
      try {
        List<BigInteger> generations = missing();
        long startNanos = System.nanoTime();
        for (int i = 0;
            i < generations.size() && System.nanoTime() - startNanos < BATCH_NANOS;
            i++) {
          target = generations.get(i);
          reached = known.at(generations.get(i), reached, engine::advance, this);
          samples.add(Sample.of(reached));
        }
      } catch (CancellationException e) {
        // The samples so far are still true, unless the timeline has changed.
      } catch (RuntimeException | OutOfMemoryError e) {
        failed = true;
        outbox.show(Notice.warning("The graph cannot be filled in: " + Outbox.explain(e)));
      }
      thread.submit(session -> finish(session.timeline()));
    }

    /** Goes on from where the last batch ended, unless nothing is missing beyond that. */
    private List<BigInteger> missing() {
      List<BigInteger> coarse =
          log.missingOn(planned.withColumns(1 + planned.columns() / COLUMNS_PER_COARSE_COLUMN));
      List<BigInteger> missing = coarse.isEmpty() ? log.missingOn(planned) : coarse;
      BigInteger last = reached == null ? planned.to() : reached.generation();
      List<BigInteger> ahead = missing.stream().filter(each -> each.compareTo(last) > 0).toList();
      return ahead.isEmpty() ? missing : ahead;
    }

    private void finish(Timeline timeline) {
      batch = null;
      lastBatch = this;
      if (known.stillHoldFor(timeline) && !samples.isEmpty()) {
        timeline.addPopulations(samples, planned);
      }
    }
  }
}
