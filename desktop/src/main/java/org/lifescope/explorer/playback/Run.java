package org.lifescope.explorer.playback;

import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.session.Jump;
import org.lifescope.session.Session;
import org.lifescope.session.Timeline.Action;

/**
 * Movement through time, made of jumps one after another and undone as one. It belongs to the
 * session's thread, and lasts until it is done, is stopped, or the session abandons its jumps.
 */
abstract sealed class Run permits TargetRun, EndlessRun {
  final Action action;

  /** Completes when the run has ended and its last generation has been published. */
  final CompletableFuture<Boolean> finished = new CompletableFuture<>();

  final SessionThread thread;
  final Jumps jumps;
  private final long epoch;
  private boolean ended;
  @Nullable RunningJump latest;

  /** Abandons the jumps of any other run. */
  Run(Action action, Session session, SessionThread thread, Jumps jumps) {
    this.action = action;
    this.thread = thread;
    this.jumps = jumps;
    session.abandonJumps();
    epoch = session.epoch();
  }

  /** Starts the next jump or ends the run. It is called at the start and after each arrival. */
  abstract void proceed(Session session);

  final boolean isActive(Session session) {
    return !ended && epoch == session.epoch();
  }

  /** Ends the run. The jump under way still brings the generations that it has completed. */
  void end() {
    if (!ended) {
      ended = true;
      cancelJump();
      CompletionStage<?> arrival =
          latest == null ? CompletableFuture.completedFuture(true) : latest.arrived;
      // This waits its turn behind the command that publishes the arrival.
      arrival
          .thenCompose(arrived -> thread.publishAgain())
          .whenComplete((result, failure) -> finished.complete(true));
    }
  }

  final void cancelJump() {
    if (latest != null) {
      latest.cancel();
    }
  }

  /** Plans a jump, and ends the run if that is beyond the limits. */
  final Jump plan(Session session, BigInteger generation) {
    try {
      return jumps.plan(session, action, generation);
    } catch (RuntimeException | Error e) {
      end();
      throw e;
    }
  }

  final void start(Jump jump, RunningJump.Purpose purpose) {
    latest = jumps.start(jump, purpose, this::proceedIfActive);
  }

  private void proceedIfActive(Session session) {
    if (isActive(session)) {
      proceed(session);
    }
  }
}
