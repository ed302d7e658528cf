package org.lifescope.explorer.playback;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.playback.JumpRunner.RunningJump;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.pattern.LimitException;
import org.lifescope.session.Session;
import org.lifescope.session.Timeline.Action;

/**
 * Movement through time, made of jumps one after another and undone as one. It belongs to the
 * session's thread, and lasts until it is done, is stopped, or the session abandons its jumps.
 */
abstract sealed class Run {
  final Action action;

  /** Completes when the run has ended and its last generation has been published. */
  final CompletableFuture<Boolean> finished = new CompletableFuture<>();

  final SessionThread thread;
  final JumpRunner runner;
  private final long epoch;
  private boolean ended;
  @Nullable RunningJump latest;

  /** Abandons the jumps of any other run. */
  private Run(Action action, Session session, SessionThread thread, JumpRunner runner) {
    this.action = action;
    this.thread = thread;
    this.runner = runner;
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
      // An empty command waits its turn behind the one that publishes the arrival.
      arrival
          .thenCompose(arrived -> thread.submit(session -> {}))
          .whenComplete((result, failure) -> finished.complete(true));
    }
  }

  final void cancelJump() {
    if (latest != null) {
      latest.cancel();
    }
  }

  final void startJump(Session session, BigInteger generation) {
    try {
      latest = runner.start(session.planJump(action, generation), this::proceedIfActive);
    } catch (LimitException e) {
      end();
      throw e;
    }
  }

  private void proceedIfActive(Session session) {
    if (isActive(session)) {
      proceed(session);
    }
  }

  /** A run that ends at a generation. */
  static final class ToTarget extends Run {
    /** The next command waits this long for a jump, so that quick ones take effect in order. */
    private static final long QUICK_JUMP_MILLIS = 25;

    /**
     * A jump has this long before a new target cancels it, so that scrubbing keeps showing cells.
     */
    private static final long LEAST_JUMP_NANOS = MILLISECONDS.toNanos(150);

    private BigInteger target;

    ToTarget(
        Action action,
        BigInteger target,
        Session session,
        SessionThread thread,
        JumpRunner runner) {
      super(action, session, thread, runner);
      this.target = target;
    }

    BigInteger target() {
      return target;
    }

    void begin(Session session) throws IOException {
      boolean engineWasIdle = runner.isIdle();
      proceed(session);
      if (latest != null) {
        latest.arriveWithin(engineWasIdle ? QUICK_JUMP_MILLIS : 0, session);
      }
    }

    void redirect(BigInteger generation) {
      target = generation;
      if (latest != null
          && System.nanoTime() - latest.startNanos > LEAST_JUMP_NANOS
          && target.compareTo(latest.jump.target()) < 0) {
        cancelJump();
      }
    }

    @Override
    void proceed(Session session) {
      if (session.now().generation().equals(target.max(session.timeline().start().generation()))) {
        end();
      } else {
        startJump(session, target);
      }
    }
  }

  /** A run that goes on at the session's speed. */
  static final class Endless extends Run {
    private static final long DOUBLING_NANOS = MILLISECONDS.toNanos(250);

    private long lastJumpNanos = System.nanoTime() - SECONDS.toNanos(1);
    private long lastDoublingNanos = System.nanoTime();
    private @Nullable Future<?> nextJump;

    Endless(Session session, SessionThread thread, JumpRunner runner) {
      super(new Action("run"), session, thread, runner);
    }

    /** Makes a new speed take effect at once. */
    void followSpeed(Session session) {
      if (latest == null || latest.hasArrived()) {
        proceed(session);
      } else {
        cancelJump();
      }
    }

    @Override
    void proceed(Session session) {
      cancelNextJump();
      nextJump = thread.schedule(dueNanos(session) - System.nanoTime(), this::jumpOneStep);
    }

    @Override
    void end() {
      cancelNextJump();
      super.end();
    }

    private void jumpOneStep(Session session) {
      long now = System.nanoTime();
      // Jumps keep an even pace, but never hurry to make up for a slow one.
      lastJumpNanos = now - dueNanos(session) < periodNanos(session) ? dueNanos(session) : now;
      if (session.speed().doubling() && now - lastDoublingNanos >= DOUBLING_NANOS) {
        lastDoublingNanos = now;
        session.setSpeed(session.speed().plus(1));
      }
      startJump(session, session.now().generation().add(session.speed().step()));
    }

    private void cancelNextJump() {
      if (nextJump != null) {
        nextJump.cancel(false);
      }
    }

    private long dueNanos(Session session) {
      return lastJumpNanos + periodNanos(session);
    }

    private static long periodNanos(Session session) {
      return SECONDS.toNanos(1) / session.speed().stepsPerSecond();
    }
  }
}
