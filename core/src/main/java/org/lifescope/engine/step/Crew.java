package org.lifescope.engine.step;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.tree.DeepStack;

/**
 * Threads that steal shares of each other's jobs. Worker 0 is the caller; the others start when
 * there is first something to share.
 *
 * <p>A ForkJoinPool will not do, since a Hashlife worker waits for nodes that any other may have
 * claimed. Here a waiting worker helps only with jobs up to the rank that it waits for. A job waits
 * only for lower ranks, so there is no deadlock.
 */
public final class Crew implements AutoCloseable {
  private static final int SPINS = 200;
  private static final int YIELDS = 400;

  /**
   * The longest that a waiting worker sleeps. It is woken when there is news, so this only bounds
   * how late it sees a cancel. Windows rounds any shorter sleep up to as much as 16 ms.
   */
  private static final long LONGEST_WAIT_NANOS = 2_000_000;

  /** Does the items {@code from} (inclusive) to {@code to} of a job. */
  @FunctionalInterface
  public interface Work {
    void run(int worker, int from, int to);
  }

  private static final class Job {
    final int rank;
    final int count;
    final int share;
    final Work work;
    final @Nullable Job outer;
    final AtomicInteger taken = new AtomicInteger();

    Job(int rank, int count, int share, Work work, @Nullable Job outer) {
      this.outer = outer;
      this.rank = rank;
      this.count = count;
      this.share = share;
      this.work = work;
    }

    boolean runShare(int worker) {
      int from = taken.getAndAdd(share);
      if (from < count) {
        work.run(worker, from, Math.min(from + share, count));
      }
      return from < count;
    }
  }

  private final int size;
  private final long longestWaitNanos;

  /** The innermost job that each worker has on offer. */
  private final AtomicReferenceArray<@Nullable Job> offers;

  private final List<Thread> helpers = new CopyOnWriteArrayList<>();
  private final Queue<Thread> parkedWaiters = new ConcurrentLinkedQueue<>();
  private final AtomicInteger busyHelpers = new AtomicInteger();
  private final AtomicInteger waiting = new AtomicInteger();
  private final AtomicInteger asleep = new AtomicInteger();
  private volatile boolean halted;
  private volatile boolean closed;
  private volatile @Nullable Throwable failure;

  public Crew(int size) {
    this(size, LONGEST_WAIT_NANOS);
  }

  Crew(int size, long longestWaitNanos) {
    this.size = size;
    this.longestWaitNanos = longestWaitNanos;
    offers = new AtomicReferenceArray<>(size);
  }

  public int size() {
    return size;
  }

  /** Returns about how many workers have nothing to do. */
  public int idle() {
    return Math.max(0, size - 1 - busyHelpers.get() + waiting.get());
  }

  /** Does all the items, in shares, and returns when they are done. For worker 0. */
  public void forEach(int count, int share, Work work) {
    try {
      share(0, 0, count, share, work);
    } finally {
      settle();
    }
  }

  /** Offers a job to the others and works on it. Shares that they took may still be running. */
  public void share(int worker, int rank, int count, int share, Work work) {
    Job job = new Job(rank, count, share, work, offers.get(worker));
    boolean offered = size > 1 && count > share;
    if (offered) {
      offers.set(worker, job);
      rouseHelpers();
      wakeWaiters();
    }
    try {
      while (job.runShare(worker)) {
        checkHalt();
      }
    } finally {
      if (offered) {
        // A volatile write, which settle's read of busyHelpers cannot overtake: a helper either
        // is counted there, or finds the offer gone.
        offers.set(worker, job.outer);
      }
    }
  }

  /** Spends a while on a job of at most this rank or, if there is none, idly until it is done. */
  public void helpOrWait(int worker, int rank, BooleanSupplier done) {
    Job job = bestJob(rank);
    if (job == null) {
      waiting.incrementAndGet();
      awaitBriefly(() -> halted || done.getAsBoolean() || bestJob(rank) != null);
      waiting.decrementAndGet();
      job = bestJob(rank);
    }
    checkHalt();
    if (job != null) {
      job.runShare(worker);
    }
  }

  /**
   * Wakes the workers that wait. Call it after finishing something that they may be waiting for.
   */
  public void wakeWaiters() {
    if (!parkedWaiters.isEmpty()) {
      parkedWaiters.forEach(LockSupport::unpark);
    }
  }

  /** Makes every worker unwind, starting with this one: {@code throw crew.halt()}. */
  public Halt halt() {
    halted = true;
    wakeWaiters();
    return new Halt();
  }

  public void checkHalt() {
    if (halted) {
      throw new Halt();
    }
  }

  /** Waits until worker 0 is alone, ends any halt, and throws what a helper died of. */
  public void settle() {
    while (busyHelpers.get() > 0) {
      awaitBriefly(() -> busyHelpers.get() == 0);
    }
    halted = false;
    Throwable thrown = failure;
    failure = null;
    if (thrown instanceof Error error) {
      throw error;
    } else if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
  }

  @Override
  public void close() {
    closed = true;
    helpers.forEach(LockSupport::unpark);
  }

  private @Nullable Job bestJob(int highestRank) {
    Job best = null;
    for (int worker = 0; worker < size; worker++) {
      for (Job job = offers.get(worker); job != null && job.rank <= highestRank; job = job.outer) {
        if (job.taken.get() < job.count && (best == null || job.rank > best.rank)) {
          best = job;
        }
      }
    }
    return best;
  }

  private void rouseHelpers() {
    if (helpers.isEmpty()) {
      for (int i = 1; i < size; i++) {
        int worker = i;
        helpers.add(DeepStack.newThread("lifescope-engine-" + i, () -> help(worker)));
      }
      helpers.forEach(Thread::start);
    } else if (asleep.get() > 0) {
      helpers.forEach(LockSupport::unpark);
    }
  }

  private void help(int worker) {
    int idleRounds = 0;
    while (!closed) {
      if (!halted && bestJob(Integer.MAX_VALUE) != null) {
        helpOnce(worker);
        idleRounds = 0;
      } else if (idleRounds < SPINS + YIELDS) {
        pause(idleRounds++);
      } else {
        asleep.incrementAndGet();
        if (halted || bestJob(Integer.MAX_VALUE) == null) {
          LockSupport.park();
        }
        asleep.decrementAndGet();
        idleRounds = 0;
      }
    }
  }

  private void helpOnce(int worker) {
    busyHelpers.incrementAndGet();
    try {
      // Looked up after counting as busy, so that settle() cannot miss a share.
      Job job = bestJob(Integer.MAX_VALUE);
      if (job != null) {
        job.runShare(worker);
      }
    } catch (Halt expected) {
      // Worker 0 is unwinding too, and deals with the cause.
    } catch (RuntimeException | Error e) {
      failure = e;
      halted = true;
    } finally {
      busyHelpers.decrementAndGet();
      wakeWaiters();
    }
  }

  /** Spins, then yields, then sleeps once, unless the condition holds first. */
  private void awaitBriefly(BooleanSupplier condition) {
    for (int round = 0; round < SPINS + YIELDS; round++) {
      if (condition.getAsBoolean()) {
        return;
      }
      pause(round);
    }
    parkedWaiters.add(Thread.currentThread());
    if (!condition.getAsBoolean()) {
      LockSupport.parkNanos(longestWaitNanos);
    }
    parkedWaiters.remove(Thread.currentThread());
  }

  @SuppressWarnings("ThreadPriorityCheck") // With few cores, the awaited thread may need this one.
  private static void pause(int round) {
    if (round < SPINS) {
      Thread.onSpinWait();
    } else {
      Thread.yield();
    }
  }
}
