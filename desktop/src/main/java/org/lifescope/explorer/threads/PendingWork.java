package org.lifescope.explorer.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;

/**
 * The futures of all that an explorer has begun and not finished. Work that leads to more work adds
 * that before it completes, so there is never a false moment of rest.
 */
public final class PendingWork {
  private final List<CompletableFuture<?>> futures = new ArrayList<>();

  /** Counts a future as pending until it completes. */
  public synchronized void add(CompletableFuture<?> future) {
    futures.add(future);
    var unused = future.whenComplete((result, failure) -> dropFinished());
  }

  /** Returns an executor whose tasks count as pending. They must report their own failures. */
  public Executor counting(Executor executor) {
    return task -> add(CompletableFuture.runAsync(task, executor));
  }

  /** Completes when nothing is pending, whether the work succeeded or failed. */
  public synchronized CompletableFuture<Void> whenIdle() {
    CompletableFuture<?>[] unfinished =
        futures.stream().filter(future -> !future.isDone()).toArray(CompletableFuture<?>[]::new);
    return unfinished.length == 0
        ? CompletableFuture.completedFuture(null)
        : CompletableFuture.allOf(unfinished)
            .exceptionally(failure -> null)
            .thenCompose(finished -> whenIdle());
  }

  private synchronized void dropFinished() {
    futures.removeIf(Future::isDone);
  }
}
