package org.lifescope.engine.hashlife;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.leaves.Leaves;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.engine.store.IntStack;
import org.lifescope.engine.store.Memo;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.engine.store.NodeStore;
import org.lifescope.engine.store.TableFullException;
import org.lifescope.engine.streams.Streams;

/**
 * Finds one branch's result with a {@link Recursion} on each thread.
 *
 * <p>Each worker has tasks of its own, and claims in the memos keep any two off the same branch. A
 * worker with nothing ready puts {@link #IDLE} in its mailbox. A busy one replaces that with some
 * of its fresh branches, and from then on only watches for their results. A branch awaits only
 * smaller ones or its own layers, and no worker waits while it has a task ready, so there is no
 * deadlock.
 */
final class ParallelRecursion {
  private static final int MAX_BATCH = 32;

  /** The memory to allow for each task of a batch, with the nodes that it holds on every level. */
  private static final int BYTES_PER_BATCHED = 1 << 15;

  /** Worker 0 works alone for this many rounds, so that a short step wakes no thread. */
  private static final int ROUNDS_ALONE = 64;

  private static final int ROUNDS_PER_POLL = 32;
  private static final int WAITS_PER_POLL = 256;
  private static final int WATCHED_PER_ROUND = 8;

  /** With fewer fresh tasks than this, handing some over costs more than it saves. */
  private static final int LEAST_TO_SHARE = 4;

  private static final int[] IDLE = {};

  private final NodeStore store;
  private final WorkerPool pool;
  private final Recursion[] workers;

  /** Holds null, {@link #IDLE}, or pairs of a branch and its level. */
  private final AtomicReferenceArray<int @Nullable []> mailboxes;

  private final AtomicInteger idle = new AtomicInteger();
  private volatile boolean paused;
  private Step step = new Step(0, false, false);
  private int attempt;
  private int roundsAlone;

  ParallelRecursion(NodeStore store, WorkerPool pool, Kernels kernels, long capBytes) {
    this.store = store;
    this.pool = pool;
    int batch = (int) Math.max(1, Math.min(MAX_BATCH, capBytes / BYTES_PER_BATCHED / pool.size()));
    workers = new Recursion[pool.size()];
    for (int worker = 0; worker < workers.length; worker++) {
      NodeFactory factory = store.factory(worker);
      workers[worker] = new Recursion(factory, Leaves.of(factory, kernels, worker, batch), batch);
      store.register(workers[worker].tasks);
    }
    mailboxes = new AtomicReferenceArray<>(workers.length);
  }

  /** Asks for a branch's result. A layered step needs streams. */
  void begin(int id, int level, Step step, @Nullable Streams streams) {
    this.step = step;
    for (int worker = 0; worker < workers.length; worker++) {
      workers[worker].begin(
          step, Memo.claimant(attempt, worker), streams == null ? null : streams.layers(worker));
    }
    roundsAlone = 0;
    Tasks tasks = workers[0].tasks;
    int caller = tasks.create(id, level);
    workers[0].requests.ask(id, level, caller);
    tasks.moveTo(caller, Tasks.DONE);
  }

  /**
   * Works until the result is found, a table is full, or {@code shouldPause} holds, which only the
   * calling thread tests. The caller then has the store to itself, and another call resumes the
   * work.
   */
  void work(BooleanSupplier shouldPause) {
    paused = false;
    run(0, shouldPause, workers.length > 1);
    if (!paused) {
      pool.forEach(
          workers.length,
          1,
          (thread, worker, end) -> run(worker, thread == 0 ? shouldPause : null, false));
    }
    // A collection may drop a result, and a worker that had not yet seen it would wait for ever.
    for (Recursion worker : workers) {
      worker.requests.checkAllWatched();
    }
  }

  boolean hasResult() {
    return workers[0].tasks.ready(Tasks.DONE).size > 0;
  }

  int result() {
    return workers[0].tasks.ints[workers[0].tasks.ready(Tasks.DONE).top()];
  }

  /** Drops the tasks, and voids the claims of any that were unfinished. */
  void end() {
    attempt = hasResult() ? attempt : (attempt + 1) % Memo.ATTEMPTS;
    for (Recursion worker : workers) {
      worker.tasks.clear();
    }
  }

  /** Counts the results worked out so far. The count may lag while other threads are at work. */
  long answered() {
    long sum = 0;
    for (Recursion worker : workers) {
      sum += worker.answered();
    }
    return sum;
  }

  /** Returns the log2 of about how many generations the unfinished step has covered. */
  int reachedLog2() {
    int highest = 0;
    for (Recursion worker : workers) {
      highest = Math.max(highest, worker.tasks.highestSecondHalf(step));
    }
    return Math.max(highest - 3, 0); // Half of a full step at level L is 2^(L-3) generations.
  }

  private void run(int index, @Nullable BooleanSupplier shouldPause, boolean alone) {
    Recursion worker = workers[index];
    boolean waitsForHelp = false;
    try {
      for (int round = 1; !paused; round++) {
        if (alone && roundsAlone++ >= ROUNDS_ALONE) {
          waitsForHelp = true;
          return;
        }
        if (round % ROUNDS_PER_POLL == 1) {
          markReuse(worker);
          if (round > 1 && shouldPause != null && shouldPause.getAsBoolean()) {
            return;
          }
        }
        worker.requests.checkWatched(WATCHED_PER_ROUND);
        boolean worked = worker.round();
        if (index == 0 && hasResult()) {
          return;
        } else if (!worked) {
          waitForWork(index, shouldPause);
        } else if (idle.get() > 0) {
          share(worker);
        }
      }
    } catch (TableFullException full) {
      // The caller finds which table it is.
    } finally {
      if (!waitsForHelp) {
        paused = true;
        pool.wakeAll();
      }
    }
  }

  /** Near the cap, has the worker mark reuse of all but the newest sixteenth of the branches. */
  private void markReuse(Recursion worker) {
    int oldIdLimit = store.branches.used() - (store.branches.capacity() >> 4);
    worker.noteRoom(store.isTight(), oldIdLimit);
  }

  /** Returns when a watched result or a handover has come, or the recursion pauses. */
  private void waitForWork(int index, @Nullable BooleanSupplier shouldPause) {
    Recursion worker = workers[index];
    mailboxes.set(index, IDLE);
    idle.incrementAndGet();
    if (worker.tasks.isEmpty() && shouldPause == null) {
      pool.await(() -> paused || mailboxes.get(index) != IDLE);
    }
    for (int round = 0;
        !paused && mailboxes.get(index) == IDLE && !worker.requests.checkAllWatched();
        round++) {
      WorkerPool.backOff(round);
      if (shouldPause != null
          && round % WAITS_PER_POLL == WAITS_PER_POLL - 1
          && shouldPause.getAsBoolean()) {
        paused = true;
      }
    }
    int[] handover = mailboxes.getAndSet(index, null);
    if (handover == IDLE) {
      idle.decrementAndGet();
    }
    for (int i = 0; handover != null && i < handover.length; i += 2) {
      worker.requests.adopt(handover[i], handover[i + 1]);
    }
  }

  /** Gives the older half of a worker's fresh tasks, which are the larger, to one that is idle. */
  private void share(Recursion worker) {
    IntStack fresh = worker.tasks.ready(Tasks.FRESH);
    if (fresh.size < LEAST_TO_SHARE || worker.isNarrow()) {
      return;
    }
    int count = Math.min(fresh.size / 2, MAX_BATCH);
    int[] handover = new int[2 * count];
    for (int i = 0; i < count; i++) {
      handover[2 * i] = worker.tasks.node(fresh.items[i]);
      handover[2 * i + 1] = worker.tasks.level(fresh.items[i]);
    }
    for (int other = 0; other < workers.length; other++) {
      if (mailboxes.get(other) == IDLE && mailboxes.compareAndSet(other, IDLE, handover)) {
        idle.decrementAndGet();
        pool.wakeAll();
        for (int i = 0; i < count; i++) {
          worker.requests.watch(fresh.items[i]);
        }
        fresh.size -= count;
        System.arraycopy(fresh.items, count, fresh.items, 0, fresh.size);
        return;
      }
    }
  }
}
