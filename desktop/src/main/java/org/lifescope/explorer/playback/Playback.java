package org.lifescope.explorer.playback;

import static java.math.BigInteger.ONE;

import java.io.IOException;
import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.explorer.threads.SessionThread.SessionTask;
import org.lifescope.format.Counts;
import org.lifescope.pattern.Limits;
import org.lifescope.session.Session;
import org.lifescope.session.Speed;
import org.lifescope.session.Timeline.Action;
import org.lifescope.text.Numbers;

/**
 * The commands that move through time. Each future completes when the command's {@link Run} has
 * ended. Going back keeps the edits of later generations, and going forward passes through them.
 */
public final class Playback {
  private final SessionThread thread;
  private final JumpRunner runner;
  private final Outbox outbox;
  private final PendingWork pending;

  /** Belongs to the session's thread. */
  private @Nullable Run run;

  /** Belongs to the render thread. */
  private @Nullable Action scrubbing;

  public Playback(SessionThread thread, JumpRunner runner, Outbox outbox, PendingWork pending) {
    this.thread = thread;
    this.runner = runner;
    this.outbox = outbox;
    this.pending = pending;
  }

  public CompletionStage<?> play() {
    return submitAndAwaitRun(this::startEndless);
  }

  public CompletionStage<?> runOrPause() {
    return submitAndAwaitRun(
        session -> {
          if (activeRun(session) instanceof Run.Endless endless) {
            endless.end();
          } else {
            startEndless(session);
          }
        });
  }

  /** Ends a run, a jump, a load or a slow edit. The generations that were completed are kept. */
  public CompletionStage<?> stop() {
    thread.cancelJobs();
    return submitAndAwaitRun(session -> endRun());
  }

  public CompletionStage<?> nextGeneration() {
    return submitAndAwaitRun(session -> moveBy(session, ONE));
  }

  public CompletionStage<?> previousGeneration() {
    return submitAndAwaitRun(session -> moveBy(session, ONE.negate()));
  }

  public CompletionStage<?> step() {
    return submitAndAwaitRun(session -> moveBy(session, session.speed().step()));
  }

  public CompletionStage<?> stepBack() {
    return submitAndAwaitRun(session -> moveBy(session, session.speed().step().negate()));
  }

  public CompletionStage<?> reset() {
    return submitAndAwaitRun(
        session -> moveTo(session, session.timeline().start().generation(), new Action("reset")));
  }

  public CompletionStage<?> goTo(BigInteger generation) {
    return submitAndAwaitRun(session -> moveTo(session, generation, new Action("jump")));
  }

  /**
   * Goes to a generation such as 1e12 or 2^100, or by a distance such as +500 or -20.
   *
   * @throws IllegalArgumentException or LimitException, at once, if the text is no such number
   */
  public CompletionStage<?> goTo(String text) {
    BigInteger number = Counts.parseSigned(text);
    boolean isDistance = text.strip().startsWith("+") || text.strip().startsWith("-");
    return isDistance ? submitAndAwaitRun(session -> moveBy(session, number)) : goTo(number);
  }

  /** Goes to a generation. All the calls up to {@link #endScrub} are undone as one. */
  public CompletionStage<?> scrubTo(BigInteger generation) {
    Action action = scrubbing == null ? new Action("scrub") : scrubbing;
    scrubbing = action;
    return submitAndAwaitRun(
        session -> {
          if (activeRun(session) instanceof Run.ToTarget scrub && scrub.action == action) {
            scrub.redirect(generation);
          } else {
            moveTo(session, generation, action);
          }
        });
  }

  public void endScrub() {
    scrubbing = null;
  }

  public CompletionStage<?> faster() {
    return changeSpeed(speed -> speed.plus(1));
  }

  public CompletionStage<?> slower() {
    return changeSpeed(speed -> new Speed(speed.paceLog2() - 1, false));
  }

  public CompletionStage<?> setSpeed(Speed speed) {
    return changeSpeed(old -> speed);
  }

  public CompletionStage<?> toggleDoubling() {
    return changeSpeed(speed -> new Speed(speed.paceLog2(), !speed.doubling()));
  }

  public CompletionStage<?> toggleActivity() {
    return thread.submit(Session::toggleActivity);
  }

  public void startEndless(Session session) {
    replaceRun(new Run.Endless(session, thread, runner)).proceed(session);
  }

  /** Cancels the engine's work on a run whose jumps the last command has abandoned. */
  public void endAbandonedRun(Session session) {
    if (activeRun(session) == null) {
      endRun();
    }
  }

  public boolean isPlaying(Session session) {
    return activeRun(session) instanceof Run.Endless;
  }

  private CompletionStage<?> submitAndAwaitRun(SessionTask command) {
    return thread
        .<CompletableFuture<Boolean>>query(
            session -> {
              command.run(session);
              return run == null ? CompletableFuture.completedFuture(true) : run.finished;
            })
        .thenCompose(finished -> finished);
  }

  private CompletionStage<?> changeSpeed(UnaryOperator<Speed> change) {
    return thread.submit(
        session -> {
          session.setSpeed(change.apply(session.speed()));
          if (activeRun(session) instanceof Run.Endless endless) {
            endless.followSpeed(session);
          }
        });
  }

  /** Counts from the target of the run under way, if any, so that no key press is lost. */
  private void moveBy(Session session, BigInteger generations) throws IOException {
    Action action = new Action(generations.signum() < 0 ? "step back" : "step");
    if (!(activeRun(session) instanceof Run.ToTarget underWay)) {
      moveTo(session, session.now().generation().add(generations), action);
    } else if (generations.signum() > 0) {
      underWay.redirect(Limits.check(underWay.target().add(generations), "the generation"));
    } else {
      moveTo(session, underWay.target().add(generations), action);
    }
  }

  private void moveTo(Session session, BigInteger generation, Action action) throws IOException {
    Limits.check(generation, "the generation");
    BigInteger start = session.timeline().start().generation();
    if (generation.compareTo(start) < 0) {
      outbox.show(Notice.info("This pattern starts at generation " + Numbers.brief(start) + "."));
    }
    replaceRun(new Run.ToTarget(action, generation, session, thread, runner)).begin(session);
  }

  private <R extends Run> R replaceRun(R next) {
    endRun();
    run = next;
    pending.add(next.finished);
    return next;
  }

  private void endRun() {
    if (run != null) {
      run.end();
    }
  }

  private @Nullable Run activeRun(Session session) {
    return run != null && run.isActive(session) ? run : null;
  }
}
