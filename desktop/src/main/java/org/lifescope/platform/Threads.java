package org.lifescope.platform;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;

/** Background threads, none of which keeps the program from ending. */
public final class Threads {
  private Threads() {}

  public static ThreadFactory named(String name) {
    return task -> {
      Thread thread = new Thread(task, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  /**
   * Waits for work on another thread, which reports its own failure. That or an interrupt cancels.
   */
  public static <T> T await(CompletionStage<T> work) {
    try {
      return work.toCompletableFuture().get();
    } catch (InterruptedException | ExecutionException e) {
      throw new CancellationException();
    }
  }

  /** Shuts an executor down, and waits for the tasks that are due. */
  public static void finish(ExecutorService executor) {
    executor.shutdown();
    try {
      executor.awaitTermination(Long.MAX_VALUE, NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns one thread for tasks, now or later. Once shut down, it ignores them. */
  public static ScheduledThreadPoolExecutor single(String name) {
    ScheduledThreadPoolExecutor executor =
        new ScheduledThreadPoolExecutor(1, named(name), new ThreadPoolExecutor.DiscardPolicy());
    executor.setRemoveOnCancelPolicy(true);
    executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    return executor;
  }

  /** Returns why a task failed if that was an {@link IOException}, and throws any other cause. */
  public static IOException causeOf(ExecutionException failure) {
    if (failure.getCause() instanceof IOException cause) {
      return cause;
    }
    if (failure.getCause() instanceof Error cause) {
      throw cause;
    }
    throw failure.getCause() instanceof RuntimeException cause
        ? cause
        : new IllegalStateException(failure);
  }
}
