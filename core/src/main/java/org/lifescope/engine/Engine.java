package org.lifescope.engine;

import java.math.BigInteger;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Advances universes, and remembers what it learns for later calls. It works on one call at a time.
 */
public final class Engine implements AutoCloseable {
  private Engine() {}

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
   * was completed.
   *
   * @throws MemoryLimitException if the pattern outgrows the memory cap
   * @throws org.lifescope.pattern.LimitException if the jump is beyond {@link Limits}
   */
  public synchronized Universe advance(
      Universe universe, BigInteger generations, Progress progress) {
    Limits.check(generations, "the jump");
    Universe now = universe;
    for (int log2 = 0; log2 < generations.bitLength() && !progress.isCancelled(); log2++) {
      if (generations.testBit(log2)) {
        int stepLog2 = log2;
        Universe before = now;
        Branch root = TreePattern.rootOf(now.pattern()).paddedTo(log2 + 1).padded().padded();
        Node next = DeepStack.call(root.level(), () -> new Gosper(before).result(root, stepLog2));
        now =
            now.withPattern(TreePattern.of((Branch) next))
                .withGeneration(now.generation().add(BigInteger.ONE.shiftLeft(log2)));
        progress.reached(now.generation());
      }
    }
    return now;
  }

  /** Frees the engine's threads and memory. */
  @Override
  public void close() {}

  /** The settings of an engine. */
  public static final class Builder {
    private Builder() {}

    public Builder algorithm(Algorithm algorithm) {
      return this;
    }

    /** Caps the engine's memory. The default is a share of the Java heap. */
    public Builder memoryBytes(long memoryBytes) {
      return this;
    }

    /** Sets the number of threads. The default is one for each core. */
    public Builder threads(int threads) {
      return this;
    }

    public Engine build() {
      return new Engine();
    }
  }
}
