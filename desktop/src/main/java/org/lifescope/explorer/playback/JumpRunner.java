package org.lifescope.explorer.playback;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.engine.MemoryLimitException;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.explorer.threads.CancellationToken;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.explorer.threads.SessionThread.SessionTask;
import org.lifescope.graph.Proportions;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.Threads;
import org.lifescope.session.Jump;
import org.lifescope.session.Session;
import org.lifescope.session.State;
import org.lifescope.text.Numbers;

/**
 * Runs jumps on a thread of their own, so that no command waits more than a moment for the engine.
 * A giant pattern takes time to hand back even when its jump is cancelled at once.
 */
public final class JumpRunner implements AutoCloseable {
  /** Long enough to look over a result and then go on with all that the engine has learnt. */
  private static final Duration IDLE_TIME = Duration.ofMinutes(2);

  private final Engine engine;
  private final SessionThread sessionThread;
  private final Outbox outbox;
  private final ScheduledExecutorService engineThread = Threads.single("engine");
  private final MemoryRelease memory;
  private volatile @Nullable RunningJump latest;
  private int documentNumber;

  public JumpRunner(Engine engine, SessionThread sessionThread, Outbox outbox) {
    this.engine = engine;
    this.sessionThread = sessionThread;
    this.outbox = outbox;
    memory = new MemoryRelease(engine, engineThread, IDLE_TIME);
  }

  /** Notes a state that has been published, to tell when the engine's memory can go. */
  public void follow(State state) {
    if (state.documentNumber() != documentNumber) {
      documentNumber = state.documentNumber();
      memory.releaseNext();
    }
    memory.postpone();
  }

  /** Starts a jump. Once it has arrived, {@code then} follows within the same command. */
  RunningJump start(Jump jump, SessionTask then) {
    RunningJump running = new RunningJump(jump, then);
    latest = running;
    CompletionStage<Universe> outcome = running.outcome;
    if (jump.isKnown()) {
      running.outcome.complete(jump.from());
    } else {
      engineThread.execute(running::run);
    }
    outcome.whenComplete((universe, failure) -> sessionThread.submit(running::arrive));
    return running;
  }

  boolean isIdle() {
    RunningJump running = latest;
    return running == null || running.hasArrived();
  }

  public @Nullable JobStatus job() {
    RunningJump running = latest;
    return running == null ? null : running.meter.status();
  }

  @Override
  public void close() {
    memory.cancel();
    engineThread.execute(engine::close);
    engineThread.shutdown();
  }

  /** One jump under way. What it reaches goes to the session even after a cancel. */
  final class RunningJump implements Progress {
    final Jump jump;
    final long startNanos = System.nanoTime();
    final CompletableFuture<Boolean> arrived = new CompletableFuture<>();

    private final SessionTask then;
    private final String label;
    private final ProgressMeter meter;
    private final CancellationToken token = new CancellationToken();
    private final CompletableFuture<Universe> outcome = new CompletableFuture<>();

    private RunningJump(Jump jump, SessionTask then) {
      this.jump = jump;
      this.then = then;
      label = "Going to generation " + Numbers.brief(jump.target());
      meter = outbox.startMeter(label);
    }

    boolean hasArrived() {
      return arrived.isDone();
    }

    void cancel() {
      token.cancel();
      meter.close();
    }

    /** Arrives within the present command, if the engine returns in time. */
    void arriveWithin(long millis, Session session) throws IOException {
      if (outcome
          .handle((universe, failure) -> true)
          .completeOnTimeout(false, millis, MILLISECONDS)
          .join()) {
        arrive(session);
      }
    }

    @Override
    public boolean isCancelled() {
      return token.isCancelled();
    }

    @Override
    public void reached(BigInteger generation) {
      meter.update(label, Proportions.share(generation, jump.from().generation(), jump.target()));
    }

    private void run() {
      try {
        outcome.complete(jump.run(this));
      } catch (RuntimeException | Error e) {
        outcome.completeExceptionally(e);
      }
      memory.postpone();
    }

    /**
     * A quick jump arrives through {@link #arriveWithin}, and its queued arrival then does nothing.
     * A failure ends the run.
     */
    private void arrive(Session session) throws IOException {
      meter.close();
      if (!arrived.complete(true) || jump.epoch() != session.epoch()) {
        return;
      }
      try {
        tellOfEdits(session.arrive(jump, outcome.join()));
      } catch (CompletionException e) {
        if (e.getCause() instanceof MemoryLimitException limit) {
          tellOfEdits(session.arrive(jump, limit.reached()));
        }
        session.abandonJumps();
        outbox.report(Objects.requireNonNullElse(e.getCause(), e));
        return;
      }
      then.run(session);
    }

    private void tellOfEdits(List<BigInteger> passed) {
      if (!passed.isEmpty()) {
        outbox.show(
            Notice.info(
                "This includes your "
                    + Phrases.edits(passed)
                    + ". To run without, go back and choose Edit > Drop later edits."));
      }
    }
  }
}
