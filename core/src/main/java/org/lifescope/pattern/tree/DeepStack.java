package org.lifescope.pattern.tree;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a recursion over a tree on a stack that is deep enough. A tree can have 24,000 levels, which
 * would overflow an ordinary thread's stack, so a deep walk is given a thread of its own.
 */
public final class DeepStack {
  private static final int LEVELS_ON_ANY_STACK = 200;

  /** This reserves only address space. Memory is taken when the recursion reaches it. */
  private static final long STACK_BYTES = 4096L * Node.MAX_LEVEL;

  private DeepStack() {}

  /**
   * Runs {@code walk}, which descends {@code levels} levels, and passes on what it throws. On
   * whichever thread the walk runs, {@link Thread#isInterrupted} is true there while the caller is
   * interrupted. The caller's flag is never cleared, even for a moment.
   */
  @SuppressWarnings("ThreadPriorityCheck") // With few cores, the new thread may need this one.
  public static <T> T call(int levels, Supplier<T> walk) {
    if (levels <= LEVELS_ON_ANY_STACK || Thread.currentThread() instanceof DeepThread) {
      return walk.get();
    }
    // Entering a monitor is the only way to wait that never clears the interrupt flag.
    Object walking = new Object();
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(
            walk, task -> new DeepThread("tree-walk", holding(walking, task), true).start());
    while (!isDone(result, walking)) {
      Thread.yield();
    }
    try {
      return result.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static Runnable holding(Object monitor, Runnable task) {
    return () -> {
      synchronized (monitor) {
        task.run();
      }
    };
  }

  /** Blocks while the walk runs, and returns false only if it has yet to begin. */
  private static boolean isDone(CompletableFuture<?> result, Object walking) {
    synchronized (walking) {
      return result.isDone();
    }
  }

  /** Returns an unstarted daemon thread that can walk a tree of any level. */
  public static Thread newThread(String name, Runnable task) {
    return new DeepThread(name, task, false);
  }

  private static final class DeepThread extends Thread {
    private final @Nullable Thread caller;

    DeepThread(String name, Runnable task, boolean sharesInterrupt) {
      super(null, task, name, STACK_BYTES);
      caller = sharesInterrupt ? Thread.currentThread() : null;
      setDaemon(true);
    }

    @Override
    public boolean isInterrupted() {
      return super.isInterrupted() || (caller != null && caller.isInterrupted());
    }
  }
}
