package org.lifescope.engine;

import java.math.BigInteger;
import org.lifescope.engine.bounded.Edges;
import org.lifescope.engine.hashlife.Hashlife;
import org.lifescope.engine.reference.Gosper;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.Watch;
import org.lifescope.engine.tiles.Tiles;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Advances universes, and remembers what it learns for later calls. It works on one call at a time.
 */
public final class Engine implements AutoCloseable {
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

  /** Returns the universe that many generations later. */
  public Universe advance(Universe universe, long generations) {
    return advance(universe, BigInteger.valueOf(generations), Progress.NONE);
  }

  /**
   * Returns the universe that many generations later or, if cancelled, at the last generation that
   * was completed. Cells outside a bounded grid do not outlive the first generation.
   *
   * @throws MemoryLimitException if the pattern outgrows the memory cap
   * @throws org.lifescope.pattern.LimitException if the jump is beyond {@link Limits}
   */
  public synchronized Universe advance(
      Universe universe, BigInteger generations, Progress progress) {
    if (generations.signum() < 0) {
      throw new IllegalArgumentException("cannot advance by a negative number of generations");
    }
    Limits.check(generations, "the jump");
    Limits.check(universe.generation().add(generations), "the generation");
    if (generations.signum() == 0) {
      return universe;
    }
    Pattern known =
        universe.pattern().isEmpty() ? universe.pattern() : futures.find(universe, generations);
    if (known != null) {
      return later(universe, known, generations);
    }
    Stepper stepper = universe.rule().grid().isBounded() ? bounded : unbounded;
    try {
      stepper.load(universe);
      // One deep stack for the whole journey spares each step a thread of its own.
      int levels =
          Math.max(generations.bitLength(), TreePattern.rootOf(universe.pattern()).level());
      return DeepStack.call(levels, () -> travel(stepper, universe, generations, progress));
    } catch (NoRoom | OutOfMemoryError e) {
      // The algorithm's state may be half changed, so only the start is certain.
      clear();
      throw new MemoryLimitException(capBytes, universe);
    }
  }

  private Universe travel(
      Stepper stepper, Universe start, BigInteger generations, Progress progress) {
    long startNanos = System.nanoTime();
    long nodesBefore = Node.requests();
    BigInteger done = BigInteger.ZERO;
    try {
      while (done.compareTo(generations) < 0 && !progress.isCancelled()) {
        // Strides lengthen as the job does: long ones are faster, and a cancel loses only the last.
        long patience = Math.max(patienceNanos, (System.nanoTime() - startNanos) / 8);
        Watch watch = new Watch(progress::isCancelled, patience);
        BigInteger stride = stepper.stride(generations.subtract(done), watch);
        if (stride.signum() > 0) {
          done = done.add(stride);
          progress.reached(start.generation().add(done));
        }
      }
    } catch (NoRoom e) {
      Universe reached = later(start, stepper.export(), done);
      clear();
      throw new MemoryLimitException(capBytes, reached);
    }
    if (done.signum() == 0) {
      return start;
    }
    Pattern end = stepper.export();
    futures.remember(start, done, end, Node.requests() - nodesBefore);
    return later(start, end, done);
  }

  /** Frees the engine's threads and memory. */
  @Override
  public synchronized void close() {
    clear();
    crew.close();
  }

  /** Counts the jumps that were answered from the cache of futures. */
  synchronized long rememberedAnswers() {
    return futures.hits();
  }

  private void clear() {
    unbounded.clear();
    bounded.clear();
    futures.clear();
  }

  private static Universe later(Universe start, Pattern pattern, BigInteger generations) {
    return new Universe(pattern, start.rule(), start.generation().add(generations));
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
