package org.lifescope.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share the items of one loop at a time. Worker 0 is the caller. The other workers,
 * the helpers, start when there is first something to share.
 *
 * <p>Loops can be microseconds long and follow each other closely, so a thread with nothing to do
 * spins and yields for a while before it sleeps. A sleeper is always woken and never relies on a
 * timeout, since Windows rounds a short sleep up to as much as 16 ms.
 */
public final class WorkerPool implements AutoCloseable {
  private static final int SPINS = 200;
  private static final int YIELDS = 400;

  /** Does the items {@code from} (inclusive) to {@code to} of a loop. */
  @FunctionalInterface
  public interface RangeTask {
    void run(int worker, int from, int to);
  }

  private static final class SharedLoop {
    final int count;
    final int share;
    final RangeTask task;
    final AtomicInteger taken = new AtomicInteger();
    final AtomicInteger done = new AtomicInteger();
    volatile @Nullable Throwable failure;

    SharedLoop(int count, int share, RangeTask task) {
      this.count = count;
      this.share = share;
      this.task = task;
    }

    boolean hasShares() {
      return taken.get() < count;
    }

    void runShares(int worker) {
      for (int from = taken.getAndAdd(share); from < count; from = taken.getAndAdd(share)) {
        int to = Math.min(from + share, count);
        try {
          task.run(worker, from, to);
        } catch (RuntimeException | Error e) {
          failure = e;
        }
        done.addAndGet(to - from);
      }
    }
  }

  private final int size;
  private final List<Thread> helpers = new ArrayList<>();
  private final Queue<Thread> sleepers = new ConcurrentLinkedQueue<>();
  private volatile @Nullable SharedLoop loop;
  private volatile boolean closed;

  public WorkerPool(int size) {
    this.size = size;
  }

  public int size() {
    return size;
  }

  /** Does {@code count} items, {@code share} at a time, and then throws what any of them threw. */
  public void forEach(int count, int share, RangeTask task) {
    if (size == 1 || count <= share) {
      for (int from = 0; from < count; from += share) {
        task.run(0, from, Math.min(from + share, count));
      }
      return;
    }
    SharedLoop started = new SharedLoop(count, share, task);
    startHelpers();
    loop = started;
    wakeAll();
    started.runShares(0);
    await(() -> started.done.get() == count);
    loop = null;
    if (started.failure instanceof Error error) {
      throw error;
    } else if (started.failure instanceof RuntimeException exception) {
      throw exception;
    }
  }

  /**
   * Returns when a condition holds. It must read volatile state, and whoever makes it true must
   * then call {@link #wakeAll}. An interrupted thread spins instead of sleeping.
   */
  public void await(BooleanSupplier condition) {
    for (int round = 0; !condition.getAsBoolean(); round++) {
      if (round < SPINS + YIELDS) {
        backOff(round);
      } else {
        // Listed before the last test, so that a waker either sees this thread or is seen by it.
        sleepers.add(Thread.currentThread());
        if (!condition.getAsBoolean()) {
          LockSupport.park();
        }
        sleepers.remove(Thread.currentThread());
        round = SPINS + YIELDS - 1;
      }
    }
  }

  public void wakeAll() {
    if (!sleepers.isEmpty()) {
      sleepers.forEach(LockSupport::unpark);
    }
  }

  /** Waits for a moment, and lets other threads run if it has already waited many rounds. */
  @SuppressWarnings("ThreadPriorityCheck") // With few cores, the awaited thread may need this one.
  public static void backOff(int round) {
    if (round < SPINS) {
      Thread.onSpinWait();
    } else {
      Thread.yield();
    }
  }

  @Override
  public void close() {
    closed = true;
    wakeAll();
  }

  private void startHelpers() {
    while (helpers.size() < size - 1) {
      int worker = helpers.size() + 1;
      Thread helper = new Thread(() -> help(worker), "lifescope-engine-" + worker);
      helper.setDaemon(true);
      helpers.add(helper);
      helper.start();
    }
  }

  private void help(int worker) {
    while (!closed) {
      await(() -> closed || openLoop() != null);
      runOpenLoop(worker);
    }
  }

  /** This is a separate method so that a sleeping helper holds no loop, and so none of its data. */
  private void runOpenLoop(int worker) {
    SharedLoop open = openLoop();
    if (open != null) {
      open.runShares(worker);
      wakeAll();
    }
  }

  private @Nullable SharedLoop openLoop() {
    SharedLoop current = loop;
    return current != null && current.hasShares() ? current : null;
  }
}
