package org.lifescope.engine;

import java.math.BigInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.lifescope.engine.board.GrowingBoard;
import org.lifescope.engine.bounded.BoundedStepper;
import org.lifescope.engine.hashlife.Hashlife;
import org.lifescope.engine.hashlife.Hashlife.Layering;
import org.lifescope.engine.reference.Gosper;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.engine.tiles.Tiles;
import org.lifescope.pattern.HeapFullException;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.pattern.tree.TreePattern;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;

/**
 * Advances universes, and remembers what it learns for later calls. It works on one call at a time.
 */
public final class Engine implements AutoCloseable {
  private final Lock lock = new ReentrantLock();
  private final long capBytes;
  private final long patienceNanos;
  private final WorkerPool pool;
  private final JumpCache jumpCache;
  private final Stepper unbounded;
  private final Stepper bounded;

  private Engine(Builder settings) {
    capBytes = settings.memoryBytes;
    patienceNanos = settings.patienceNanos;
    pool = new WorkerPool(settings.threads);
    long cacheBytes = capBytes / 16;
    long workBytes = capBytes - cacheBytes;
    jumpCache = new JumpCache(cacheBytes);
    unbounded =
        switch (settings.algorithm) {
          case AUTO ->
              new StepperByRule(
                  new AutoStepper(
                      workBytes,
                      pool,
                      patienceNanos / 2,
                      bytes -> new Tiles(bytes, pool, Grid.UNBOUNDED)),
                  plainHashlife(workBytes),
                  new AutoStepper(
                      workBytes, pool, patienceNanos / 2, bytes -> new GrowingBoard(bytes, pool)));
          case HASHLIFE -> plainHashlife(workBytes);
          case STREAMLIFE -> new Hashlife(workBytes, pool, Layering.ALWAYS);
          case TILES ->
              new StepperByRule(
                  new Tiles(workBytes, pool, Grid.UNBOUNDED),
                  plainHashlife(workBytes),
                  plainHashlife(workBytes));
          case REFERENCE -> new Gosper(workBytes);
        };
    long boardAndTileBytes =
        switch (settings.algorithm) {
          case AUTO, TILES -> workBytes;
          case HASHLIFE, STREAMLIFE, REFERENCE -> 0; // These do all the work on a grid themselves.
        };
    bounded = new BoundedStepper(unbounded, boardAndTileBytes, pool);
  }

  private Stepper plainHashlife(long workBytes) {
    return new Hashlife(workBytes, pool, Layering.NEVER);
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
   * @throws IllegalArgumentException if a cell is in a state that the rule lacks, or the rule is
   *     not {@linkplain Rule#checkRunnable runnable}
   * @throws MemoryLimitException if the pattern outgrows the memory cap
   * @throws org.lifescope.pattern.LimitException if the jump is beyond {@link Limits}
   */
  public Universe advance(Universe universe, BigInteger generations, Progress progress) {
    BigInteger target = targetOf(universe, generations);
    if (generations.signum() == 0 || !lockUnlessInterrupted()) {
      return universe;
    }
    try {
      Universe end = jumpCache.find(universe, generations);
      if (end == null) {
        long nodesBefore = stepperFor(universe).builtNodes();
        end = jump(universe, target, driver -> driver.advanceTo(target, progress));
        jumpCache.remember(universe, end, stepperFor(universe).builtNodes() - nodesBefore);
      }
      return end;
    } finally {
      lock.unlock();
    }
  }

  /**
   * Returns the figures of the universe that {@link #advance(Universe, BigInteger, Progress)} would
   * return, and throws what it would. For a large result this is much cheaper, since the cells are
   * never built into a pattern.
   */
  public Summary summarize(Universe universe, BigInteger generations, Progress progress) {
    BigInteger target = targetOf(universe, generations);
    if (generations.signum() == 0 || !lockUnlessInterrupted()) {
      return Summary.of(universe);
    }
    try {
      Universe known = jumpCache.find(universe, generations);
      return known != null
          ? Summary.of(known)
          : jump(universe, target, driver -> driver.summarizeAt(target, progress));
    } finally {
      lock.unlock();
    }
  }

  /** Returns the engine's memory cap. */
  public long memoryBytes() {
    return capBytes;
  }

  /**
   * Counts the nodes that Hashlife has looked up since it last started afresh. This measures work,
   * whatever the machine's speed.
   */
  public long lookups() {
    lock.lock();
    try {
      return unbounded.lookups();
    } finally {
      lock.unlock();
    }
  }

  /** Frees the memory that holds what the engine has learnt. It stays usable, and starts afresh. */
  public void forget() {
    lock.lock();
    try {
      clear();
    } finally {
      lock.unlock();
    }
  }

  /** Frees the engine's threads and memory. */
  @Override
  public void close() {
    forget();
    pool.close();
  }

  private static BigInteger targetOf(Universe universe, BigInteger generations) {
    if (generations.signum() < 0) {
      throw new IllegalArgumentException("cannot advance by a negative number of generations");
    }
    Rule rule = universe.rule();
    rule.checkRunnable();
    if (universe.pattern().highestState() >= rule.states()) {
      throw new IllegalArgumentException(
          "the rule " + rule + " has no state " + universe.pattern().highestState());
    }
    Limits.check(generations, "the jump");
    return Limits.check(universe.generation().add(generations), "the generation");
  }

  private boolean lockUnlessInterrupted() {
    try {
      lock.lockInterruptibly();
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private Stepper stepperFor(Universe universe) {
    return universe.rule().grid().isBounded() ? bounded : unbounded;
  }

  private <T> T jump(Universe start, BigInteger target, Function<JumpDriver, T> action) {
    JumpDriver driver = new JumpDriver(stepperFor(start), start, patienceNanos);
    // One deep stack for the whole jump spares each step a thread of its own.
    int jumpLevel = target.subtract(start.generation()).bitLength();
    int levels = Math.max(jumpLevel, TreePattern.rootOf(start.pattern()).level());
    try {
      return DeepStack.call(
          levels, () -> InterruptCheck.suspendedDuring(() -> action.apply(driver)));
    } catch (NoRoomException | HeapFullException | OutOfMemoryError e) {
      clear();
      throw new MemoryLimitException(capBytes, driver.lastExported());
    }
  }

  private void clear() {
    unbounded.clear();
    bounded.clear();
    jumpCache.clear();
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

    /** Sets how long a step may take before the engine reconsiders its size and its algorithm. */
    Builder patienceNanos(long patienceNanos) {
      this.patienceNanos = patienceNanos;
      return this;
    }

    public Engine build() {
      return new Engine(this);
    }
  }
}
