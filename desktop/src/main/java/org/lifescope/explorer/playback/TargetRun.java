package org.lifescope.explorer.playback;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.math.BigInteger;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.session.Jump;
import org.lifescope.session.Session;
import org.lifescope.session.Timeline;
import org.lifescope.session.Timeline.Action;

/** A run that ends at a generation. */
final class TargetRun extends Run {
  /** The next command waits this long for a jump, so that quick ones take effect in order. */
  private static final long QUICK_JUMP_MILLIS = 25;

  /** A jump has this long before a new target cancels it, so that scrubbing keeps showing cells. */
  private static final long LEAST_JUMP_NANOS = MILLISECONDS.toNanos(150);

  private BigInteger target;
  private boolean engineWasIdle;

  TargetRun(Action action, BigInteger target, Session session, SessionThread thread, Jumps jumps) {
    super(action, session, thread, jumps);
    this.target = target;
  }

  BigInteger target() {
    return target;
  }

  void begin(Session session) throws IOException {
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
    Timeline timeline = session.timeline();
    if (timeline.generation().equals(target.max(timeline.start().generation()))) {
      end();
    } else {
      Jump jump = plan(session, target);
      engineWasIdle = jumps.isIdleFor(jump);
      start(jump, RunningJump.Purpose.REQUESTED);
    }
  }
}
