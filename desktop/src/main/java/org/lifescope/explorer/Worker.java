package org.lifescope.explorer;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that changes the document. It carries out commands in the order given, and spends
 * the time between them on the run, if there is one; with none, it sleeps.
 */
final class Worker {
  private static final long STOP_POLL_MILLIS = 10;

  /**
   * A task as quick as this is never abandoned, so Esc just after a small edit does not lose it.
   */
  private static final long GRACE_MILLIS = 150;

  /** Something to do on the worker's thread. */
  @FunctionalInterface
  interface Command {
    void run() throws IOException;
  }

  /** Work that goes on between commands. */
  interface Run {
    /** Returns the time until the next step is due. */
    long restNanos();

    /** Begins a step, and returns at once. */
    void step();

    /** Cuts short the step under way, if any. */
    void cancelStep();
  }

  private final BlockingQueue<Command> commands = new LinkedBlockingQueue<>();
  private final AtomicInteger unfinished = new AtomicInteger();
  private final AtomicInteger stops = new AtomicInteger();

  private @Nullable Thread thread;
  private volatile @Nullable Run run;
  private volatile boolean stepping;
  private boolean closed;

  /**
   * Starts the thread. After each command or step, failed or not, it calls {@code publish}, counts
   * that one as finished, and calls {@code published}.
   */
  void start(Runnable publish, Runnable published, Consumer<Throwable> failed) {
    thread = Threads.named("explorer").newThread(() -> work(publish, published, failed));
    thread.start();
  }

  void submit(Command command) {
    unfinished.incrementAndGet();
    commands.add(command);
  }

  /** Ends the run, and abandons any slow task that is under way or waiting. */
  void stop() {
    stops.incrementAndGet();
    submit(
        () -> {
          stops.decrementAndGet();
          setRun(null);
        });
  }

  /** Stops, and waits for the commands already given, so that a save is never cut short. */
  void close() {
    stop();
    submit(() -> closed = true);
    try {
      if (thread != null) {
        thread.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  boolean hasCommands() {
    return unfinished.get() > 0;
  }

  /** Tells whether a command or a run has yet to finish. */
  boolean isBusy() {
    return hasCommands() || run != null || stepping;
  }

  @Nullable Run run() {
    return run;
  }

  void setRun(@Nullable Run next) {
    Run last = run;
    if (last != null) {
      last.cancelStep();
    }
    run = next;
  }

  /**
   * Waits for a task that cannot cancel itself, by giving it a thread that can be left behind.
   *
   * @throws CancellationException if {@link #stop} is called first
   */
  <T> T await(Callable<T> task) throws IOException {
    FutureTask<T> future = new FutureTask<>(task);
    Threads.named("slow-task").newThread(future).start();
    try {
      return waitFor(future);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      if (e.getCause() instanceof Error cause) {
        throw cause;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private <T> T waitFor(FutureTask<T> future) throws ExecutionException, InterruptedException {
    for (long millis = GRACE_MILLIS; ; millis = STOP_POLL_MILLIS) {
      try {
        return future.get(millis, MILLISECONDS);
      } catch (TimeoutException e) {
        if (stops.get() > 0) {
          future.cancel(true);
        }
      }
    }
  }

  private void work(Runnable publish, Runnable published, Consumer<Throwable> failed) {
    try {
      while (!closed) {
        Run current = run;
        Command command =
            current == null ? commands.take() : commands.poll(current.restNanos(), NANOSECONDS);
        stepping = true;
        if (command != null) {
          attempt(command, failed);
        } else if (current != null && !attempt(current::step, failed)) {
          setRun(null);
        }
        attempt(publish::run, failed);
        unfinished.addAndGet(command == null ? 0 : -1);
        stepping = false;
        published.run();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Runs a command, hands any failure to {@code failed}, and tells whether there was none. */
  static boolean attempt(Command command, Consumer<Throwable> failed) {
    try {
      command.run();
      return true;
    } catch (IOException | RuntimeException | Error e) {
      failed.accept(e);
      return false;
    }
  }
}
