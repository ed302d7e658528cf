package org.lifescope.explorer.playback;

import static java.math.BigInteger.ONE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.math.BigInteger;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Crop;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.session.Jump;
import org.lifescope.session.Present;
import org.lifescope.session.Session;
import org.lifescope.session.Speed;
import org.lifescope.session.Timeline.Action;

/**
 * Play: a run that goes on at the session's speed. A giant that falls behind takes several steps in
 * one jump, which costs little more than one step does. Other patterns show every step.
 */
final class EndlessRun extends Run {
  private static final long DOUBLING_NANOS = MILLISECONDS.toNanos(250);

  /** How soon to try again while an engine is busy catching up. */
  private static final long RETRY_NANOS = MILLISECONDS.toNanos(8);

  /**
   * A jump skips this many steps at most. They add up to no more generations than this either,
   * unless the view is so far out that those would hardly move anything by a pixel.
   */
  private static final BigInteger MOST_SKIPPED = BigInteger.valueOf(256);

  private final Pace pace;
  private long lastDoublingNanos = System.nanoTime();
  private @Nullable Future<?> nextJump;

  EndlessRun(Session session, SessionThread thread, Jumps jumps) {
    super(new Action("run"), session, thread, jumps);
    pace = new Pace(System.nanoTime(), session.speed());
  }

  /** Makes a new speed take effect at once. */
  void takeUpSpeed(Session session) {
    pace.dropLateSteps(System.nanoTime(), session.speed());
    if (latest == null || latest.hasArrived()) {
      proceed(session);
    } else {
      cancelJump();
    }
  }

  @Override
  void proceed(Session session) {
    if (latest != null && session.timeline().generation().equals(session.limits().stop())) {
      end();
    } else {
      jumpAfter(pace.dueNanos(session.speed()) - System.nanoTime());
    }
  }

  @Override
  void end() {
    cancelNextJump();
    super.end();
  }

  private void jump(Session session) {
    long now = System.nanoTime();
    if (session.speed().doubling() && now - lastDoublingNanos >= DOUBLING_NANOS) {
      lastDoublingNanos = now;
      session.setSpeed(session.speed().faster());
    }
    if (!jumps.crops.isIdle()) {
      jumpAfter(RETRY_NANOS);
      return;
    }
    Speed speed = session.speed();
    int steps = pace.stepsDue(now, speed, mostSteps(session));
    BigInteger generations = speed.step().multiply(BigInteger.valueOf(steps));
    BigInteger present = session.timeline().generation();
    Jump jump = plan(session, session.limits().next(present, present.add(generations)));
    if (jumps.isIdleFor(jump)) {
      pace.take(steps, speed);
      start(jump, RunningJump.Purpose.PLAY);
    } else {
      jumpAfter(RETRY_NANOS);
    }
  }

  private int mostSteps(Session session) {
    Present present = session.timeline().present();
    if (!present.lags() && !Crop.isGiant(present.whole().pattern())) {
      return 1;
    }
    BigInteger generations = MOST_SKIPPED.max(jumps.view.cellsPerPixel().shiftLeft(2));
    return generations.divide(session.speed().step()).min(MOST_SKIPPED).max(ONE).intValue();
  }

  private void jumpAfter(long delayNanos) {
    cancelNextJump();
    nextJump = thread.schedule(delayNanos, this::jump);
  }

  private void cancelNextJump() {
    if (nextJump != null) {
      nextJump.cancel(false);
    }
  }
}
