package org.lifescope.explorer.playback;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.math.BigInteger;
import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.locks.ReentrantLock;
import org.lifescope.engine.Crop;
import org.lifescope.engine.Engine;
import org.lifescope.engine.MemoryLimitException;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.Heap;
import org.lifescope.platform.Threads;
import org.lifescope.session.Advancer;

/**
 * The engine that all of a window's tabs use, and a small one beside it for crops and short work.
 *
 * <p>Jumps take turns. One that has had its time gives way to another that waits, and then goes on
 * from the generation that it reached. A jump that would have to wait first has a moment on the
 * small engine, so that a small pattern plays smoothly while a giant jumps in another tab.
 */
public final class SharedEngine implements Advancer, AutoCloseable {
  /** Long enough to look over a result and then go on with all that the engine has learnt. */
  private static final Duration IDLE_TIME = Duration.ofMinutes(2);

  private static final long LEAST_TURN_NANOS = SECONDS.toNanos(1);

  /** A turn lasts this many times as long as its first step, which includes loading the pattern. */
  private static final int FIRST_STEPS_IN_TURN = 4;

  private static final long MOMENT_NANOS = MILLISECONDS.toNanos(200);
  private static final long POLL_MILLIS = 20;

  private final Engine engine;
  private final Engine small;
  private final ReentrantLock turns = new ReentrantLock(true);
  private final ScheduledExecutorService releaseThread = Threads.single("memory");
  private final MemoryRelease idle = new MemoryRelease(this::release, releaseThread, IDLE_TIME);

  /** Takes over two engines. */
  public SharedEngine(Engine engine, Engine small) {
    this.engine = engine;
    this.small = small;
  }

  /** Returns the engine for work that is over in a moment. */
  public Engine small() {
    return small;
  }

  @Override
  public Universe advance(Universe start, BigInteger generations, Progress progress) {
    BigInteger target = start.generation().add(generations);
    boolean triesSmall = turns.isLocked() && !Crop.isGiant(start.pattern());
    Universe now = triesSmall ? advanceForAMoment(start, generations, progress) : start;
    while (!now.generation().equals(target) && awaitTurn(progress)) {
      try {
        now = engine.advance(now, target.subtract(now.generation()), new Turn(progress));
      } finally {
        turns.unlock();
      }
    }
    return now;
  }

  /** Starts afresh the idle time after which the memory is given back. */
  void noteUse() {
    idle.postpone();
  }

  /** Gives the engines' memory back to the system, unless a jump is using it. */
  void release() {
    if (turns.tryLock()) {
      try {
        engine.forget();
        small.forget();
      } finally {
        turns.unlock();
      }
      Heap.shrink();
    }
  }

  /** Does the same in the background. */
  public void releaseSoon() {
    releaseThread.execute(this::release);
  }

  /** Closes the engines once their jumps, which must have been cancelled, have returned. */
  @Override
  public void close() {
    releaseThread.execute(engine::close);
    releaseThread.execute(small::close);
    releaseThread.shutdown();
  }

  private Universe advanceForAMoment(Universe start, BigInteger generations, Progress progress) {
    try {
      return small.advance(
          start, generations, Progress.timeLimit(MOMENT_NANOS, progress::isCancelled));
    } catch (MemoryLimitException e) {
      return start;
    }
  }

  private boolean awaitTurn(Progress progress) {
    try {
      while (!progress.isCancelled()) {
        if (turns.tryLock(POLL_MILLIS, MILLISECONDS)) {
          return true;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return false;
  }

  /** Watches one turn of a jump. It never ends before a step has been completed. */
  private final class Turn implements Progress {
    private final Progress jump;
    private final long startNanos = System.nanoTime();
    private volatile long lengthNanos = Long.MAX_VALUE;
    private volatile boolean isOver;

    Turn(Progress jump) {
      this.jump = jump;
    }

    @Override
    public boolean isCancelled() {
      if (System.nanoTime() - startNanos > lengthNanos && turns.hasQueuedThreads()) {
        isOver = true;
      }
      return isOver || jump.isCancelled();
    }

    @Override
    public void reached(BigInteger generation) {
      long elapsedNanos = System.nanoTime() - startNanos;
      lengthNanos =
          Math.min(lengthNanos, Math.max(LEAST_TURN_NANOS, FIRST_STEPS_IN_TURN * elapsedNanos));
      jump.reached(generation);
    }

    @Override
    public boolean wantsPreview() {
      return jump.wantsPreview();
    }

    @Override
    public void preview(Universe universe) {
      jump.preview(universe);
    }
  }
}
