package org.lifescope.explorer.playback;

import static java.math.BigInteger.ONE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.explorer.threads.SessionThread.SessionTask;
import org.lifescope.format.Counts;
import org.lifescope.pattern.Limits;
import org.lifescope.session.Session;
import org.lifescope.session.Speed;
import org.lifescope.session.State;
import org.lifescope.session.Timeline.Action;
import org.lifescope.text.Numbers;

/**
 * The commands that move through time. Each future completes when the command's {@link Run} has
 * ended. Going back keeps the edits of later generations, and going forward passes through them.
 */
public final class Playback implements AutoCloseable {
  private static final long STEP_WAIT_MILLIS = 15;

  private final SessionThread thread;
  private final Jumps jumps;
  private final CatchUp catchUp;
  private final ChangeFinder finder;
  private final Outbox outbox;
  private final PendingWork pending;

  /** Belongs to the session's thread. */
  private @Nullable Run run;

  /** Whether the last state that was published was playing. Belongs to the session's thread. */
  private boolean wasPlaying;

  // These belong to the render thread.
  private @Nullable Action scrubbing;
  private @Nullable CompletionStage<?> step;

  public Playback(SharedEngine engine, SessionThread thread, Outbox outbox, PendingWork pending) {
    this.thread = thread;
    this.outbox = outbox;
    this.pending = pending;
    jumps = new Jumps(engine, thread, outbox);
    catchUp = new CatchUp(jumps, thread, outbox, pending);
    finder = new ChangeFinder(jumps.whole, this::moveTo, thread, outbox, pending);
  }

  public CompletionStage<?> play() {
    return submitAndAwaitRun(this::startEndless);
  }

  public CompletionStage<?> runOrPause() {
    return submitAndAwaitRun(
        session -> {
          if (activeRun(session) instanceof EndlessRun) {
            endRun(session);
          } else {
            startEndless(session);
          }
        });
  }

  /** Ends a run, a jump, a load or a slow edit. The generations that were completed are kept. */
  public CompletionStage<?> stop() {
    thread.cancelJobs();
    return submitAndAwaitRun(
        session -> {
          endRun(session);
          finder.cancel();
        });
  }

  /** Ends a wait for the whole universe to catch up, and stays with what the screen shows. */
  public void stopWaiting() {
    catchUp.stopWaiting();
  }

  public CompletionStage<?> nextGeneration() {
    return takeStep(session -> moveBy(session, ONE));
  }

  public CompletionStage<?> previousGeneration() {
    return takeStep(session -> moveBy(session, ONE.negate()));
  }

  public CompletionStage<?> step() {
    return takeStep(session -> moveBy(session, session.speed().step()));
  }

  public CompletionStage<?> stepBack() {
    return takeStep(session -> moveBy(session, session.speed().step().negate()));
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
          if (activeRun(session) instanceof TargetRun scrub && scrub.action == action) {
            scrub.redirect(generation);
          } else {
            moveTo(session, generation, action);
          }
        });
  }

  /** Scrubs, and has the next frame wait a moment for the generation, as it does for a step. */
  public CompletionStage<?> scrubInStepTo(BigInteger generation) {
    step = scrubTo(generation);
    return step;
  }

  public void endScrub() {
    scrubbing = null;
  }

  /**
   * Starts a search for the first generation in which the selection meets a goal, and goes there if
   * it finds one. The future does not wait for the search.
   */
  public CompletionStage<?> findChange(ChangeSearch.Goal goal) {
    return thread.submit(session -> finder.start(session, goal));
  }

  public CompletionStage<?> faster() {
    return changeSpeed(Speed::faster);
  }

  public CompletionStage<?> slower() {
    return changeSpeed(speed -> speed.slower().withDoubling(false));
  }

  public CompletionStage<?> setSpeed(Speed speed) {
    return changeSpeed(old -> speed);
  }

  public CompletionStage<?> toggleDoubling() {
    return changeSpeed(speed -> speed.withDoubling(!speed.doubling()));
  }

  public CompletionStage<?> toggleActivity() {
    return thread.submit(Session::toggleActivity);
  }

  public void startEndless(Session session) {
    replaceRun(new EndlessRun(session, thread, jumps)).proceed(session);
  }

  /**
   * Waits a moment for a step that has just been asked for. Otherwise the frame that took the key
   * would draw the old generation again, and the new one would come a frame later.
   */
  public void awaitQuickStep() {
    if (step != null) {
      step.handle((result, failure) -> true)
          .toCompletableFuture()
          .completeOnTimeout(false, STEP_WAIT_MILLIS, MILLISECONDS)
          .join();
      step = null;
    }
  }

  /** Notes what the camera shows in this frame. */
  public void look(ViewArea view, State state) {
    if (!view.equals(jumps.view)) {
      jumps.view = view;
      if (state.present().lags()) {
        thread.publishAgain();
      }
    }
  }

  /** Returns the slow jump or search under way. */
  public @Nullable JobStatus job() {
    JobStatus searching = finder.job();
    return searching != null ? searching : jumps.job();
  }

  /** Returns the wait for the whole universe, which any other job may be held up by. */
  public @Nullable JobStatus catchUpJob() {
    return catchUp.job();
  }

  /** Returns when the whole universe has caught up with the generation on screen. */
  public void catchUp(Session session) {
    keepPlayToScreen(session);
    catchUp.await(session);
  }

  /** Cancels the engines' work on what the last command has abandoned. */
  public void endAbandonedWork(Session session) {
    if (run != null && !run.isActive(session)) {
      run.end();
    }
    finder.cancelIfAbandoned(session);
  }

  public boolean isPlaying(Session session) {
    return activeRun(session) instanceof EndlessRun;
  }

  /** Takes note of a state that has been published, on the session's thread. */
  public void update(Session session, State state) {
    wasPlaying = state.playing();
    jumps.update(state);
    catchUp.update(session, state);
  }

  @Override
  public void close() {
    finder.cancel();
    jumps.close();
  }

  /** In Play, the screen may have had to fall back on the whole universe, which commands heed. */
  private void keepPlayToScreen(Session session) {
    if (wasPlaying) {
      catchUp.keepToScreen(session);
    }
  }

  private CompletionStage<?> takeStep(SessionTask command) {
    step = submitAndAwaitRun(command);
    return step;
  }

  private CompletionStage<?> submitAndAwaitRun(SessionTask command) {
    return thread
        .<CompletableFuture<Boolean>>query(
            session -> {
              keepPlayToScreen(session);
              command.run(session);
              return run == null ? CompletableFuture.completedFuture(true) : run.finished;
            })
        .thenCompose(finished -> finished);
  }

  private CompletionStage<?> changeSpeed(UnaryOperator<Speed> change) {
    return thread.submit(
        session -> {
          session.setSpeed(change.apply(session.speed()));
          if (activeRun(session) instanceof EndlessRun endless) {
            endless.takeUpSpeed(session);
          }
        });
  }

  /** Counts from the target of the run under way, if any, so that no key press is lost. */
  private void moveBy(Session session, BigInteger generations) throws IOException {
    Action action = new Action(generations.signum() < 0 ? "step back" : "step");
    if (!(activeRun(session) instanceof TargetRun underWay)) {
      moveTo(session, session.timeline().generation().add(generations), action);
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
    replaceRun(new TargetRun(action, generation, session, thread, jumps)).begin(session);
  }

  private <R extends Run> R replaceRun(R next) {
    if (run != null) {
      run.end();
    }
    run = next;
    pending.add(next.finished);
    return next;
  }

  /** Ends the run. Play stays at the generation on screen, and a jump keeps all that it reached. */
  private void endRun(Session session) {
    if (isPlaying(session)) {
      session.abandonJumps();
    }
    if (run != null) {
      run.end();
    }
  }

  private @Nullable Run activeRun(Session session) {
    return run != null && run.isActive(session) ? run : null;
  }
}
