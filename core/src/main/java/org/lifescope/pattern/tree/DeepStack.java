package org.lifescope.pattern.tree;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Gives a recursion over a tree a stack that holds it, whichever thread asks. */
public final class DeepStack {
  private static final int LEVELS_ON_ANY_STACK = 200;

  /** Address space only: a page is committed when the recursion reaches it. */
  private static final long STACK_BYTES = 4096L * Node.MAX_LEVEL;

  private DeepStack() {}

  /** Runs {@code walk}, which descends {@code levels} levels, and passes on what it throws. */
  public static <T> T call(int levels, Supplier<T> walk) {
    if (levels <= LEVELS_ON_ANY_STACK || Thread.currentThread() instanceof DeepThread) {
      return walk.get();
    }
    try {
      return CompletableFuture.supplyAsync(walk, task -> newThread("tree-walk", task).start())
          .join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Returns an unstarted daemon thread that can walk a tree of any level. */
  public static Thread newThread(String name, Runnable task) {
    Thread thread = new DeepThread(name, task);
    thread.setDaemon(true);
    return thread;
  }

  private static final class DeepThread extends Thread {
    DeepThread(String name, Runnable task) {
      super(null, task, name, STACK_BYTES);
    }
  }
}
