package org.lifescope.explorer.playback;

import static java.math.BigInteger.ZERO;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.explorer.messages.StoppedException;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.session.CropPlanner;
import org.lifescope.session.Jump;
import org.lifescope.session.Present;
import org.lifescope.session.Session;
import org.lifescope.session.State;
import org.lifescope.session.Timeline;
import org.lifescope.session.Timeline.Action;
import org.lifescope.text.Numbers;

/**
 * Ends the present's lag. It brings the whole universe along in the background, and meanwhile keeps
 * the crop around a moving view. It belongs to the session's thread, but for {@link #job} and
 * {@link #stopWaiting}.
 */
final class CatchUp {
  /** The whole universe sets out once it lags by this many generations. */
  private static final BigInteger LEAST_LAG = BigInteger.valueOf(64);

  /** A lesser lag waits until the present has stood still for this long, as between key presses. */
  private static final long STANDSTILL_NANOS = MILLISECONDS.toNanos(500);

  private static final Action ACTION = new Action("catching up");

  private final Jumps jumps;
  private final SessionThread thread;
  private final Outbox outbox;
  private final PendingWork pending;
  private volatile @Nullable ProgressMeter meter;
  private volatile CompletableFuture<Boolean> waitStopped = new CompletableFuture<>();
  private CompletableFuture<Boolean> caughtUp = CompletableFuture.completedFuture(true);
  private Future<?> standstill = caughtUp;
  private BigInteger lastGeneration = ZERO;
  private long lastMoveNanos;

  CatchUp(Jumps jumps, SessionThread thread, Outbox outbox, PendingWork pending) {
    this.jumps = jumps;
    this.thread = thread;
    this.outbox = outbox;
    this.pending = pending;
  }

  /** Returns the wait for the whole universe, if a command or the screen has waited long. */
  @Nullable JobStatus job() {
    ProgressMeter waiting = meter;
    return waiting == null ? null : waiting.status();
  }

  /** Runs after each command, and starts whatever will end the lag. */
  void update(Session session, State state) {
    Present present = state.present();
    if (!present.generation().equals(lastGeneration)) {
      lastGeneration = present.generation();
      lastMoveNanos = System.nanoTime() - (state.playing() ? STANDSTILL_NANOS : 0);
    }
    catchUps().filter(running -> !leadsToPresent(running, session)).forEach(RunningJump::cancel);
    boolean screenWaits = !state.playing() && !present.covers(jumps.view.visible());
    showWait(present, screenWaits && jumps.whole.underWay().allMatch(RunningJump::isCatchingUp));
    if (present.crop() == null) {
      caughtUp.complete(true);
      return;
    }
    if (caughtUp.isDone()) {
      caughtUp = new CompletableFuture<>();
      pending.add(caughtUp);
    }
    if (jumps.whole.isIdle()) {
      startIfDue(session, state, screenWaits);
    }
    if (jumps.crops.isIdle() && CropPlanner.isNearEdge(present.crop(), jumps.view.wanted())) {
      Jump jump = jumps.plan(session, ACTION, present.generation());
      if (jump.crop() != null && !jump.isKnown()) {
        jumps.crops.start(jump, RunningJump.Purpose.CATCH_UP, arrived -> {});
      }
    }
  }

  /** Makes the present what the screen shows, which is the whole universe if no crop covers it. */
  void keepToScreen(Session session) {
    if (!session.timeline().present().covers(jumps.view.visible())) {
      session.timeline().returnToWhole();
    }
  }

  /**
   * Returns when the whole universe has caught up with the present.
   *
   * @throws CancellationException if the wait is stopped, or the catching up fails
   */
  void await(Session session) {
    Timeline timeline = session.timeline();
    BigInteger generation = timeline.generation();
    showWait(timeline.present(), true);
    // A run's jump would hold the engine for any length of time. Its run will start it again.
    jumps
        .whole
        .underWay()
        .filter(each -> !leadsToPresent(each, session))
        .forEach(RunningJump::cancel);
    try {
      while (timeline.present().lags()) {
        await(catchUps().findFirst().orElseGet(() -> start(generation, session)), session);
      }
    } finally {
      showWait(timeline.present(), false);
    }
    if (!timeline.generation().equals(generation)) {
      throw notCarriedOut();
    }
  }

  /**
   * Ends a wait that is on show, with the commands queued behind it that would wait too. The
   * present stays at what the screen shows. An Esc that follows a command at once does not lose it.
   */
  void stopWaiting() {
    if (job() != null) {
      waitStopped.complete(true);
      thread.submit(
          session -> {
            waitStopped = new CompletableFuture<>();
            keepToScreen(session);
          });
    }
  }

  private void await(RunningJump running, Session session) {
    try {
      CompletableFuture.anyOf(running.outcome.handle((reached, failure) -> true), waitStopped)
          .get();
      if (waitStopped.isDone()) {
        throw notCarriedOut();
      }
      running.arrive(session);
    } catch (InterruptedException e) {
      throw notCarriedOut();
    } catch (IOException | ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }

  private static CancellationException notCarriedOut() {
    return new StoppedException(
        "Stopped before the whole pattern had caught up, so the command was not carried out.");
  }

  private void startIfDue(Session session, State state, boolean screenWaits) {
    BigInteger lag = lastGeneration.subtract(state.universe().generation());
    long restNanos = lastMoveNanos + STANDSTILL_NANOS - System.nanoTime();
    if (screenWaits || (!state.playing() && restNanos <= 0)) {
      start(lastGeneration, session);
    } else if (lag.compareTo(LEAST_LAG) >= 0) {
      // It goes to a generation that the steps have passed through, since it may come on screen. A
      // power of two of them suits Hashlife best.
      int steps = lag.divide(state.speed().step()).intValue();
      BigInteger stepsLeft = BigInteger.valueOf(steps - Integer.highestOneBit(steps));
      start(lastGeneration.subtract(stepsLeft.multiply(state.speed().step())), session);
    } else if (!state.playing()) {
      standstill.cancel(false);
      standstill = thread.schedule(restNanos, later -> {});
    }
  }

  private RunningJump start(BigInteger generation, Session session) {
    Jump jump = session.planJump(ACTION, generation);
    return jumps.whole.start(jump, RunningJump.Purpose.CATCH_UP, arrived -> {});
  }

  private Stream<RunningJump> catchUps() {
    return jumps.whole.underWay().filter(RunningJump::isCatchingUp);
  }

  private static boolean leadsToPresent(RunningJump running, Session session) {
    Timeline timeline = session.timeline();
    return running.isCatchingUp()
        && running.jump.baseline() == timeline.baseline()
        && running.jump.target().compareTo(timeline.generation()) <= 0;
  }

  private void showWait(Present present, boolean shown) {
    ProgressMeter waiting = meter;
    if (shown) {
      String label = "Catching up with generation " + Numbers.brief(present.generation());
      String detail = "The whole pattern is at " + Numbers.brief(present.whole().generation());
      waiting = waiting != null ? waiting : outbox.startMeter(label);
      waiting.update(new JobStatus(label, detail, JobStatus.UNKNOWN));
      meter = waiting;
    } else if (waiting != null) {
      waiting.close();
      meter = null;
    }
  }
}
