package org.lifescope.explorer.threads;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.platform.Heap;
import org.lifescope.platform.Threads;
import org.lifescope.session.Session;

/**
 * Runs commands on a {@link Session}, in order, on the one thread that touches it. Any thread may
 * give them. After each command, failed or not, it calls {@code Explorer.publish} and then
 * completes the command's future. It reports every failure to the user, so a caller may ignore that
 * future.
 */
public final class SessionThread implements AutoCloseable {
  /** Something to do with the session. */
  @FunctionalInterface
  public interface SessionTask {
    void run(Session session) throws IOException;
  }

  /** A command that has a result. */
  @FunctionalInterface
  public interface Query<T> {
    T run(Session session) throws IOException;
  }

  private final Session session;
  private final Outbox outbox;
  private final PendingWork pending;
  private final SessionTask publish;
  private final ScheduledExecutorService executor = Threads.single("session");
  private final Set<CancellationToken> unfinishedJobs = ConcurrentHashMap.newKeySet();
  private volatile @Nullable ProgressMeter meter;

  public SessionThread(Session session, Outbox outbox, PendingWork pending, SessionTask publish) {
    this.session = session;
    this.outbox = outbox;
    this.pending = pending;
    this.publish = publish;
  }

  public <T> CompletionStage<T> query(Query<T> query) {
    CompletableFuture<T> future = new CompletableFuture<>();
    pending.add(future);
    executor.execute(() -> perform(query, future));
    return future;
  }

  public CompletionStage<?> submit(SessionTask command) {
    return query(asQuery(command));
  }

  /** Publishes the session as it is, so that all that watches it takes another look. */
  public CompletionStage<?> publishAgain() {
    return submit(session -> {});
  }

  /** Runs a command after a time, unless the future is cancelled. It is not pending work. */
  public Future<?> schedule(long delayNanos, SessionTask command) {
    return executor.schedule(
        () -> perform(asQuery(command), new CompletableFuture<>()), delayNanos, NANOSECONDS);
  }

  /** Runs a command that may be slow. It is shown by its label, and {@link #cancelJobs} ends it. */
  public CompletionStage<?> submitJob(String label, SessionTask command) {
    CancellationToken token = new CancellationToken();
    unfinishedJobs.add(token);
    return submit(
        session -> {
          showProgress(label);
          try {
            token.interruptWhile(() -> command.run(session));
          } finally {
            unfinishedJobs.remove(token);
          }
        });
  }

  /** Cancels all that came through {@link #submitJob}. Jumps and searches have their own tokens. */
  public void cancelJobs() {
    unfinishedJobs.forEach(CancellationToken::cancel);
  }

  /** Shows the calling command while it runs. That alone does not let a save be stopped. */
  public void showProgress(String label) {
    endMeter();
    meter = outbox.startMeter(label);
  }

  public @Nullable JobStatus job() {
    ProgressMeter current = meter;
    return current == null ? null : current.status();
  }

  /** Waits for the commands already given, so that a save is never cut short. */
  @Override
  public void close() {
    Threads.finish(executor);
  }

  private <T> void perform(Query<T> query, CompletableFuture<T> future) {
    try {
      T result;
      try {
        result = query.run(session);
      } finally {
        endMeter();
        publish.run(session);
      }
      future.complete(result);
    } catch (IOException | RuntimeException | Error e) {
      if (Heap.ranOut(e)) {
        session.timeline().forgetSome();
      }
      outbox.report(e);
      future.completeExceptionally(e);
    }
    outbox.wake();
  }

  private void endMeter() {
    ProgressMeter current = meter;
    if (current != null) {
      current.close();
    }
  }

  private static Query<Boolean> asQuery(SessionTask command) {
    return session -> {
      command.run(session);
      return true;
    };
  }
}
