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
 * Threads that share one job at a time. Worker 0 is the caller, and the helpers start when there is
 * first something to share.
 *
 * <p>Jobs can be microseconds long and follow each other closely, so a thread with nothing to do
 * spins and yields for a while before it sleeps. A sleeper is always woken and never relies on a
 * timer, since Windows rounds a short sleep up to as much as 16 ms.
 */
public final class WorkerPool implements AutoCloseable {
  private static final int SPINS = 200;
  private static final int YIELDS = 400;

  /** Does the items {@code from} (inclusive) to {@code to} of a job. */
  @FunctionalInterface
  public interface RangeTask {
    void run(int worker, int from, int to);
  }

  private static final class SharedLoop {
    final int count;
    final int share;
    final RangeTask work;
    final AtomicInteger taken = new AtomicInteger();
    final AtomicInteger done = new AtomicInteger();
    volatile @Nullable Throwable failure;

    SharedLoop(int count, int share, RangeTask work) {
      this.count = count;
      this.share = share;
      this.work = work;
    }

    boolean hasShares() {
      return taken.get() < count;
    }

    void runShares(int worker) {
      for (int from = taken.getAndAdd(share); from < count; from = taken.getAndAdd(share)) {
        int to = Math.min(from + share, count);
        try {
          work.run(worker, from, to);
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
  private volatile @Nullable SharedLoop job;
  private volatile boolean closed;

  public WorkerPool(int size) {
    this.size = size;
  }

  public int size() {
    return size;
  }

  /** Does all the items, in shares. When all have ended, it throws what any of them threw. */
  public void forEach(int count, int share, RangeTask work) {
    if (size == 1 || count <= share) {
      for (int from = 0; from < count; from += share) {
        work.run(0, from, Math.min(from + share, count));
      }
      return;
    }
    SharedLoop shared = new SharedLoop(count, share, work);
    startHelpers();
    job = shared;
    wakeAll();
    shared.runShares(0);
    await(() -> shared.done.get() == count);
    job = null;
    if (shared.failure instanceof Error error) {
      throw error;
    } else if (shared.failure instanceof RuntimeException exception) {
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
        pause(round);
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
  public static void pause(int round) {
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
      await(() -> closed || openJob() != null);
      runOpenJob(worker);
    }
  }

  /** Is a method of its own, so that a sleeping helper holds on to no job and its tables. */
  private void runOpenJob(int worker) {
    SharedLoop open = openJob();
    if (open != null) {
      open.runShares(worker);
      wakeAll();
    }
  }

  private @Nullable SharedLoop openJob() {
    SharedLoop current = job;
    return current != null && current.hasShares() ? current : null;
  }
}
