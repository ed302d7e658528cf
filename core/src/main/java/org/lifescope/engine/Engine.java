package org.lifescope.engine;

import java.math.BigInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.lifescope.engine.bounded.Edges;
import org.lifescope.engine.hashlife.Hashlife;
import org.lifescope.engine.reference.Gosper;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.tiles.Tiles;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Advances universes, and remembers what it learns for later calls. It works on one call at a time.
 */
public final class Engine implements AutoCloseable {
  private final Lock lock = new ReentrantLock();
  private final long capBytes;
  private final long patienceNanos;
  private final Crew crew;
  private final Futures futures;
  private final Stepper unbounded;
  private final Stepper bounded;

  private Engine(Builder settings) {
    capBytes = settings.memoryBytes;
    patienceNanos = settings.patienceNanos;
    crew = new Crew(settings.threads);
    long futuresBytes = capBytes / 16;
    long workBytes = capBytes - futuresBytes;
    futures = new Futures(futuresBytes);
    unbounded =
        switch (settings.algorithm) {
          case AUTO -> new Auto(workBytes, crew, patienceNanos / 2);
          case HASHLIFE -> new Hashlife(workBytes, crew);
          case TILES -> new Tiles(workBytes, crew);
          case REFERENCE -> new Gosper(workBytes);
        };
    boolean direct = settings.algorithm == Algorithm.AUTO || settings.algorithm == Algorithm.TILES;
    bounded = new Edges(unbounded, direct ? workBytes : 0, crew);
  }

  /** Returns an engine with the default settings. */
  public static Engine create() {
    return builder().build();
  }

  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the universe that many generations later or, if the thread is interrupted, at the last
   * generation that was completed.
   */
  public Universe advance(Universe universe, long generations) {
    return advance(universe, BigInteger.valueOf(generations), Progress.NONE);
  }

  /**
   * Returns the universe that many generations later or, if cancelled, at the last generation that
   * was completed. An interrupt of the calling thread cancels too, and stays set. Cells outside a
   * bounded grid do not outlive the first generation.
   *
   * @throws MemoryLimitException if the pattern outgrows the memory cap
   * @throws org.lifescope.pattern.LimitException if the jump is beyond {@link Limits}
   */
  public Universe advance(Universe universe, BigInteger generations, Progress progress) {
    if (generations.signum() < 0) {
      throw new IllegalArgumentException("cannot advance by a negative number of generations");
    }
    Limits.check(generations, "the jump");
    BigInteger goal = Limits.check(universe.generation().add(generations), "the generation");
    if (generations.signum() == 0) {
      return universe;
    }
    try {
      lock.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return universe;
    }
    try {
      return advanceTo(goal, universe, progress);
    } finally {
      lock.unlock();
    }
  }

  private Universe advanceTo(BigInteger goal, Universe universe, Progress progress) {
    BigInteger generations = goal.subtract(universe.generation());
    Pattern known =
        universe.pattern().isEmpty() ? universe.pattern() : futures.find(universe, generations);
    if (known != null) {
      return new Universe(known, universe.rule(), goal);
    }
    long nodesBefore = Node.requests();
    Universe end = travel(universe, goal, progress);
    BigInteger done = end.generation().subtract(universe.generation());
    if (done.signum() > 0) {
      futures.remember(universe, done, end.pattern(), Node.requests() - nodesBefore);
    }
    return end;
  }

  private Universe travel(Universe start, BigInteger goal, Progress progress) {
    Stepper stepper = start.rule().grid().isBounded() ? bounded : unbounded;
    Journey journey = new Journey(stepper, start, patienceNanos);
    // One deep stack for the whole journey spares each step a thread of its own.
    int jumpLevel = goal.subtract(start.generation()).bitLength();
    int levels = Math.max(jumpLevel, TreePattern.rootOf(start.pattern()).level());
    try {
      return DeepStack.call(
          levels, () -> InterruptCheck.suspendedDuring(() -> journey.travelTo(goal, progress)));
    } catch (NoRoom | OutOfMemoryError e) {
      clear();
      throw new MemoryLimitException(capBytes, journey.kept());
    }
  }

  /** Frees the engine's threads and memory. */
  @Override
  public void close() {
    lock.lock();
    try {
      clear();
      crew.close();
    } finally {
      lock.unlock();
    }
  }

  /** Counts the jumps that were answered from the cache of futures. */
  long rememberedAnswers() {
    return futures.hits();
  }

  private void clear() {
    unbounded.clear();
    bounded.clear();
    futures.clear();
  }

  /** The settings of an engine. */
  public static final class Builder {
    private static final int MAX_THREADS = 256;

    private Algorithm algorithm = Algorithm.AUTO;
    private long memoryBytes = Runtime.getRuntime().maxMemory() / 2;
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
    private long patienceNanos = 400_000_000;

    private Builder() {}

    public Builder algorithm(Algorithm algorithm) {
      this.algorithm = algorithm;
      return this;
    }

    /**
     * Caps the engine's memory. The default is half of the Java heap, and three quarters is the
     * most that it will take.
     */
    public Builder memoryBytes(long memoryBytes) {
      if (memoryBytes <= 0) {
        throw new IllegalArgumentException("the memory cap must be more than 0");
      }
      this.memoryBytes = Math.min(memoryBytes, Runtime.getRuntime().maxMemory() / 4 * 3);
      return this;
    }

    /**
     * Sets the number of threads, of which it will start 256 at most. The default is one a core.
     */
    public Builder threads(int threads) {
      if (threads <= 0) {
        throw new IllegalArgumentException("there must be at least one thread");
      }
      this.threads = Math.min(threads, MAX_THREADS);
      return this;
    }

    /** Sets how long the engine goes before it reconsiders its step and its algorithm. */
    Builder patienceNanos(long patienceNanos) {
      this.patienceNanos = patienceNanos;
      return this;
    }

    public Engine build() {
      return new Engine(this);
    }
  }
}
