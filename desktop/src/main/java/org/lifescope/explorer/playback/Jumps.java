package org.lifescope.explorer.playback;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.explorer.threads.SessionThread.SessionTask;
import org.lifescope.session.CropPlanner;
import org.lifescope.session.Jump;
import org.lifescope.session.Present;
import org.lifescope.session.Session;
import org.lifescope.session.State;
import org.lifescope.session.Timeline;
import org.lifescope.session.Timeline.Action;
import org.lifescope.text.Numbers;

/**
 * Sends each jump to one of two engines, so that Play costs what the view costs.
 *
 * <p>On a giant, a short jump advances only a crop around the view, and the present moves to it.
 * The whole universe then lags. It follows on the other engine, in long jumps, which cost little
 * more than short ones. Each new crop is cut from the latest whole universe.
 *
 * <pre>
 *   crops   . . . . . . . . . . . . . . . . . . .      one for each step
 *           |               |
 *   whole   o---------------o------------- >           one for 64 generations or more
 * </pre>
 *
 * <p>All but {@link #look}, {@link #job}, {@link #isAwaited} and {@link #stopWaiting} belong to the
 * session's thread.
 */
final class Jumps implements AutoCloseable {
  /** In Play, the whole universe sets out once it lags by this many generations. */
  private static final int LEAST_CATCH_UP = 64;

  /** Otherwise it waits until the present has stood still for this long, as between key presses. */
  private static final long STANDSTILL_NANOS = MILLISECONDS.toNanos(500);

  private static final Action CATCHING_UP = new Action("catching up");

  private final JumpRunner whole;
  private final JumpRunner crops;
  private final SessionThread thread;
  private final Outbox outbox;
  private final PendingWork pending;
  private volatile Sight sight = Sight.NONE;
  private volatile @Nullable ProgressMeter meter;
  private volatile CompletableFuture<Boolean> waitStopped = new CompletableFuture<>();
  private CompletableFuture<Boolean> caughtUp = CompletableFuture.completedFuture(true);
  private BigInteger lastGeneration = ZERO;
  private long lastMoveNanos;

  Jumps(
      Engine engine, Engine cropEngine, SessionThread thread, Outbox outbox, PendingWork pending) {
    this.thread = thread;
    this.outbox = outbox;
    this.pending = pending;
    whole = new JumpRunner("engine", engine, thread, outbox);
    crops = new JumpRunner("crop", cropEngine, thread, outbox);
  }

  /** Notes what the camera shows now. */
  void look(Sight sight) {
    this.sight = sight;
  }

  Sight sight() {
    return sight;
  }

  JumpRunner wholeRunner() {
    return whole;
  }

  Jump plan(Session session, Action action, BigInteger generation) {
    return session.planJump(action, generation, sight.wanted());
  }

  boolean isCropEngineIdle() {
    return crops.isIdle();
  }

  /** Tells whether a jump would start at once. */
  boolean isIdleFor(Jump jump) {
    return runnerFor(jump).isIdle();
  }

  /** Starts a jump. One of the whole universe makes catching up needless, so it cancels that. */
  RunningJump start(Jump jump, RunningJump.Purpose purpose, SessionTask then) {
    if (jump.crop() == null) {
      catchUps().forEach(RunningJump::cancel);
    }
    return runnerFor(jump).start(jump, purpose, then);
  }

  boolean isAwaited() {
    return meter != null;
  }

  @Nullable JobStatus job() {
    ProgressMeter waiting = meter;
    if (waiting != null) {
      return waiting.status();
    }
    return Stream.concat(whole.underWay(), crops.underWay())
        .flatMap(running -> Stream.ofNullable(running.status()))
        .findFirst()
        .orElse(null);
  }

  /** Runs after each command, and starts whatever will end the present's lag. */
  void follow(Session session, State state) {
    whole.follow(state);
    crops.follow(state);
    Present present = state.present();
    if (!present.generation().equals(lastGeneration)) {
      lastGeneration = present.generation();
      lastMoveNanos = System.nanoTime() - (state.playing() ? STANDSTILL_NANOS : 0);
    }
    catchUps().filter(running -> !leadsToPresent(running, session)).forEach(RunningJump::cancel);
    showWait(present, !state.playing() && !present.covers(sight.visible()) && isOnlyCatchingUp());
    if (present.crop() == null) {
      caughtUp.complete(true);
      return;
    }
    if (caughtUp.isDone()) {
      caughtUp = new CompletableFuture<>();
      pending.add(caughtUp);
    }
    if (whole.isIdle()) {
      catchUpIfDue(session, state);
    }
    if (crops.isIdle() && CropPlanner.isNearEdge(present.crop(), sight.wanted())) {
      Jump jump = plan(session, CATCHING_UP, present.generation());
      if (jump.crop() != null && !jump.isKnown()) {
        crops.start(jump, RunningJump.Purpose.CATCH_UP, arrived -> {});
      }
    }
  }

  /** Makes the present what the screen shows, which is the whole universe if no crop covers it. */
  void keepToScreen(Session session) {
    if (!session.timeline().present().covers(sight.visible())) {
      session.timeline().giveUpLead();
    }
  }

  /**
   * Returns when the whole universe has caught up with the present.
   *
   * @throws CancellationException if {@link #stopWaiting} is called, or the catching up fails
   */
  void awaitWhole(Session session) {
    Timeline timeline = session.timeline();
    BigInteger generation = timeline.generation();
    waitStopped = new CompletableFuture<>();
    showWait(timeline.present(), true);
    // A run's jump would hold the engine for any length of time. Its run will start it again.
    whole
        .underWay()
        .filter(running -> !leadsToPresent(running, session))
        .forEach(RunningJump::cancel);
    try {
      while (timeline.present().lags()) {
        await(catchUps().findFirst().orElseGet(() -> catchUpTo(generation, session)), session);
      }
    } finally {
      showWait(timeline.present(), false);
    }
    if (!timeline.generation().equals(generation)) {
      throw new CancellationException();
    }
  }

  /** Ends the command that is in {@link #awaitWhole}, if there is one. */
  void stopWaiting() {
    waitStopped.complete(true);
  }

  @Override
  public void close() {
    whole.close();
    crops.close();
  }

  private void await(RunningJump running, Session session) {
    try {
      CompletableFuture.anyOf(running.outcome.handle((reached, failure) -> true), waitStopped)
          .get();
      if (waitStopped.isDone()) {
        throw new CancellationException();
      }
      running.arrive(session);
    } catch (InterruptedException e) {
      throw new CancellationException();
    } catch (IOException | ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }

  private void catchUpIfDue(Session session, State state) {
    BigInteger reached = state.universe().generation();
    BigInteger lag = lastGeneration.subtract(reached);
    long restNanos = lastMoveNanos + STANDSTILL_NANOS - System.nanoTime();
    if (!state.playing() && restNanos <= 0) {
      catchUpTo(lastGeneration, session);
    } else if (lag.intValue() >= LEAST_CATCH_UP && state.playing()) {
      // A power of two is a single step for Hashlife.
      catchUpTo(reached.add(ONE.shiftLeft(lag.bitLength() - 1)), session);
    } else if (!state.playing()) {
      var unused = thread.schedule(restNanos, later -> {});
    }
  }

  private RunningJump catchUpTo(BigInteger generation, Session session) {
    Jump jump = session.planJump(CATCHING_UP, generation);
    return whole.start(jump, RunningJump.Purpose.CATCH_UP, arrived -> {});
  }

  private Stream<RunningJump> catchUps() {
    return whole.underWay().filter(running -> running.purpose == RunningJump.Purpose.CATCH_UP);
  }

  private boolean isOnlyCatchingUp() {
    return catchUps().count() == whole.underWay().count();
  }

  private static boolean leadsToPresent(RunningJump running, Session session) {
    Timeline timeline = session.timeline();
    return running.purpose == RunningJump.Purpose.CATCH_UP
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

  private JumpRunner runnerFor(Jump jump) {
    return jump.crop() == null ? whole : crops;
  }
}
