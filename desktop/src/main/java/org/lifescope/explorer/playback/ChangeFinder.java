package org.lifescope.explorer.playback;

import java.io.IOException;
import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.session.Session;
import org.lifescope.session.Timeline.Action;

/** Has one search for a change under way at most. It starts and updates on the session's thread. */
final class ChangeFinder {
  /** Goes to a generation that the timeline knows. */
  @FunctionalInterface
  interface Mover {
    void moveTo(Session session, BigInteger generation, Action action) throws IOException;
  }

  private final JumpRunner runner;
  private final Mover mover;
  private final SessionThread thread;
  private final Outbox outbox;
  private final PendingWork pending;
  private volatile @Nullable RunningSearch running;

  ChangeFinder(
      JumpRunner runner, Mover mover, SessionThread thread, Outbox outbox, PendingWork pending) {
    this.runner = runner;
    this.mover = mover;
    this.thread = thread;
    this.outbox = outbox;
    this.pending = pending;
  }

  /** Abandons any run, and searches the selection. */
  void start(Session session, ChangeSearch.Goal goal) {
    ChangeSearch search = new ChangeSearch(session, goal);
    if (search.isMetAlready()) {
      outbox.show(Notice.info("The selection is empty already."));
      return;
    }
    cancel();
    session.abandonJumps();
    RunningSearch started = new RunningSearch(session, search, outbox);
    running = started;
    Consumer<ChangeSearch.Change> goThere =
        change -> thread.submit(later -> goTo(change, started, later));
    pending.add(started.found.thenAccept(found -> found.ifPresent(goThere)));
    runner.execute(started::run);
  }

  @Nullable JobStatus job() {
    RunningSearch search = running;
    return search == null ? null : search.status();
  }

  void cancelIfAbandoned(Session session) {
    RunningSearch search = running;
    if (search != null && !search.isActive(session)) {
      cancel();
    }
  }

  void cancel() {
    RunningSearch search = running;
    if (search != null) {
      search.cancel();
    }
    running = null;
  }

  private void goTo(ChangeSearch.Change change, RunningSearch search, Session session)
      throws IOException {
    if (search.isActive(session)) {
      session.timeline().remember(change.before());
      session.timeline().remember(change.after());
      mover.moveTo(session, change.after().generation(), new Action("search"));
    }
  }
}
