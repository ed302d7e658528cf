package org.lifescope.explorer.playback;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.MemoryLimitException;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.explorer.threads.CancellationToken;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.explorer.threads.SessionThread.SessionTask;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Advancer;
import org.lifescope.session.Jump;
import org.lifescope.session.Session;

/** One jump under way. What it reaches goes to the session even after a cancel. */
final class RunningJump {
  /** How a jump shows itself, and what becomes of its result. */
  enum Purpose {
    /** The user is waiting for it. */
    REQUESTED(ProgressMeter.QUIET_MILLIS),
    /** It is one of many in Play, so it is shown only if it is very slow. */
    PLAY(4000),
    /** It is never shown, and its result is remembered without moving the present. */
    CATCH_UP(Long.MAX_VALUE);

    final long quietMillis;

    Purpose(long quietMillis) {
      this.quietMillis = quietMillis;
    }
  }

  final Jump jump;
  private final Purpose purpose;
  final long startNanos = System.nanoTime();

  /** Completes on the engine's thread. */
  final CompletableFuture<Universe> outcome = new CompletableFuture<>();

  /** Completes on the session's thread, as the outcome is taken up. */
  final CompletableFuture<Boolean> arrived = new CompletableFuture<>();

  private final SessionTask then;
  private final Outbox outbox;
  private final CancellationToken token = new CancellationToken();
  private final JumpProgress progress;

  /** Once the jump has arrived, {@code then} follows within the same command. */
  RunningJump(Jump jump, Purpose purpose, SessionTask then, SessionThread thread, Outbox outbox) {
    this.jump = jump;
    this.purpose = purpose;
    this.then = then;
    this.outbox = outbox;
    Consumer<Universe> show = preview -> thread.submit(session -> takeUp(preview, session));
    progress = new JumpProgress(jump, token, outbox, purpose.quietMillis, show);
  }

  boolean isCatchingUp() {
    return purpose == Purpose.CATCH_UP;
  }

  boolean hasArrived() {
    return arrived.isDone();
  }

  @Nullable JobStatus status() {
    return progress.status();
  }

  void cancel() {
    token.cancel();
    progress.close();
  }

  void run(Advancer engine) {
    try {
      outcome.complete(jump.run(engine, progress));
    } catch (RuntimeException | Error e) {
      outcome.completeExceptionally(e);
    }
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

  /** Takes up the outcome, unless {@link #arriveWithin} has. A failure ends the run. */
  void arrive(Session session) throws IOException {
    progress.close();
    if (!arrived.complete(true)) {
      return;
    }
    try {
      Universe reached = outcome.join();
      // Play keeps to whole steps, so it drops part of one.
      if (purpose != Purpose.PLAY || reached.generation().equals(jump.target())) {
        takeUp(reached, session);
      }
    } catch (CompletionException e) {
      if (jump.crop() != null) {
        session.stopCropping(); // The engine for whole universes has far more memory.
      } else if (jump.epoch() == session.epoch()) {
        fail(Objects.requireNonNullElse(e.getCause(), e), session);
      }
    }
    then.run(session);
  }

  private void fail(Throwable failure, Session session) {
    if (failure instanceof MemoryLimitException limit) {
      takeUp(limit.reached(), session);
    }
    session.abandonJumps();
    session.timeline().returnToWhole();
    outbox.report(failure);
  }

  private void takeUp(Universe reached, Session session) {
    if (isCatchingUp()) {
      session.remember(jump, reached);
      return;
    }
    if (purpose == Purpose.PLAY && jump.epoch() != session.epoch()) {
      return; // A pause leaves the timeline ending at the generation on screen.
    }
    List<BigInteger> passed = session.arrive(jump, reached);
    if (!passed.isEmpty()) {
      outbox.show(
          Notice.info(
              "This includes your "
                  + Phrases.edits(passed)
                  + ". To run without, go back and choose Edit > Drop later edits."));
    }
  }
}
