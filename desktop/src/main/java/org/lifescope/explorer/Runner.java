package org.lifescope.explorer;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.math.BigInteger;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.engine.MemoryLimitException;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.history.Timeline.Action;
import org.lifescope.pattern.Universe;

/**
 * The engine on a thread of its own, so that no command waits for it: a giant pattern takes time to
 * hand back even when it is cancelled at once.
 */
final class Runner {
  /** Long enough to look over a result and then go on with all that the engine has learnt. */
  private static final Duration IDLE_TIME = Duration.ofMinutes(2);

  private final Workspace space;
  private final Engine engine;
  private final Outbox.Meter meter;
  private final ScheduledExecutorService thread = Threads.single("engine");
  private final AtomicInteger unlanded = new AtomicInteger();
  private final MemoryRelease memory;
  private int opening;

  Runner(Workspace space, Engine engine) {
    this.space = space;
    this.engine = engine;
    this.meter = space.outbox.new Meter();
    memory = new MemoryRelease(engine, thread, IDLE_TIME);
  }

  /** Notes a state that the worker has published, to tell when the engine's memory can go. */
  void follow(State state) {
    if (state.opening() != opening) {
      opening = state.opening();
      memory.releaseNext();
    }
    memory.postpone();
  }

  /** Sets off for a generation, from the nearest that is known. Only the worker may call. */
  Leg start(Action action, BigInteger target) {
    Leg leg = new Leg(action, target);
    unlanded.incrementAndGet();
    if (leg.from.generation().compareTo(target) >= 0) {
      leg.land();
    } else {
      meter.begin(leg.label);
      thread.execute(leg::advance);
    }
    return leg;
  }

  @Nullable Job job() {
    return meter.slowJob();
  }

  boolean isBusy() {
    return unlanded.get() > 0;
  }

  void close() {
    memory.cancel();
    thread.execute(engine::close);
    thread.shutdown();
  }

  /**
   * One call of the engine. What it reaches lands on the timeline, even after a cancel, unless the
   * document has been {@link Workspace#pause paused} for a change in the meantime.
   */
  final class Leg implements Progress {
    final BigInteger target;

    private final Action action;
    private final Universe from;
    private final String label;
    private final long pauses = space.pauses();
    private final long startNanos = System.nanoTime();
    private final CountDownLatch returned = new CountDownLatch(1);

    private volatile boolean cancelled;
    private Universe reached;
    private @Nullable Throwable failure;
    private boolean landed;

    private Leg(Action action, BigInteger target) {
      this.action = action;
      this.target = target;
      from = space.timeline.nearest(target);
      reached = from;
      label = "Going to generation " + Numbers.brief(target);
    }

    boolean hasLanded() {
      return landed;
    }

    long ageNanos() {
      return System.nanoTime() - startNanos;
    }

    void cancel() {
      if (!cancelled && !landed) {
        cancelled = true;
        meter.end();
      }
    }

    /** Lands now if the engine returns within a time. */
    void await(long millis) {
      try {
        if (!landed && returned.await(millis, MILLISECONDS)) {
          land();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }

    @Override
    public boolean isCancelled() {
      return cancelled;
    }

    @Override
    public void reached(BigInteger generation) {
      if (!cancelled) {
        meter.update(new Job(label, Numbers.share(generation, from.generation(), target)));
      }
    }

    private void advance() {
      try {
        if (!cancelled) {
          reached = engine.advance(from, target.subtract(from.generation()), this);
        }
      } catch (MemoryLimitException e) {
        reached = e.reached();
        failure = e;
      } catch (RuntimeException | Error e) {
        failure = e;
      }
      memory.postpone();
      returned.countDown();
      space.worker.submit(this::land);
    }

    private void land() {
      if (landed) {
        return;
      }
      if (!cancelled) {
        meter.end();
      }
      landed = true;
      unlanded.decrementAndGet();
      if (pauses != space.pauses()) {
        return;
      }
      BigInteger generation = reached.generation();
      if (generation.compareTo(target.min(space.now().generation())) >= 0) {
        space.travel(action, reached);
      } else {
        // Part of the way to an earlier generation is worth keeping, but not showing.
        space.timeline.remember(reached);
      }
      if (failure != null) {
        space.pause();
        space.recoverFrom(failure);
      }
    }
  }
}
