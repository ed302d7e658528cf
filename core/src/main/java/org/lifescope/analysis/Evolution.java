package org.lifescope.analysis;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * The future of one universe, at any generation. It keeps the states last asked for, to run on
 * from. Whatever runs the engine throws {@link CancellationException} once the job is cancelled.
 */
final class Evolution {
  private static final long LEAST_BUDGET_NODES = 1 << 14;
  private static final long MOST_BUDGET_NODES = 1 << 20;

  private final long budgetNodes;
  private final Universe start;
  private final Engine engine;
  private final Progress progress;
  private final Progress cancelOnly;
  private final Trend trend;
  private final NavigableMap<BigInteger, Universe> checkpoints = new TreeMap<>();
  private final Set<Universe> stalestFirst = new LinkedHashSet<>();
  private long checkpointNodes;

  Evolution(Universe start, Engine engine, Progress progress) {
    long shareNodes = engine.memoryBytes() / 4 / Node.FOOTPRINT_BYTES;
    budgetNodes = Math.max(LEAST_BUDGET_NODES, Math.min(shareNodes, MOST_BUDGET_NODES));
    this.start = start;
    this.engine = engine;
    this.progress = progress;
    this.cancelOnly =
        new Progress() {
          @Override
          public boolean isCancelled() {
            return progress.isCancelled();
          }
        };
    this.trend = new Trend(start);
    checkpoints.put(start.generation(), start);
  }

  Universe start() {
    return start;
  }

  /** Returns the latest state that has been seen. */
  Universe head() {
    return checkpoints.lastEntry().getValue();
  }

  /** Returns the generations from the start to the head. */
  BigInteger length() {
    return head().generation().subtract(start.generation());
  }

  Trend trend() {
    return trend;
  }

  /** Returns the state at a generation, which must not be before the start. */
  Universe at(BigInteger generation) {
    Universe before = Objects.requireNonNull(checkpoints.floorEntry(generation)).getValue();
    boolean isNew = generation.compareTo(head().generation()) > 0;
    Universe state =
        run(before, generation.subtract(before.generation()), isNew ? progress : cancelOnly);
    if (isNew) {
      trend.observe(state);
    }
    keep(state);
    return state;
  }

  /** Runs any universe, and keeps nothing. */
  Universe advance(Universe universe, BigInteger generations) {
    return run(universe, generations, cancelOnly);
  }

  private Universe run(Universe universe, BigInteger generations, Progress watcher) {
    Universe later =
        generations.signum() == 0 ? universe : engine.advance(universe, generations, watcher);
    checkCancelled();
    return later;
  }

  void checkCancelled() {
    if (progress.isCancelled()) {
      throw new CancellationException();
    }
  }

  /**
   * Returns the first generation from {@code from} to {@code to} that passes a test which {@code
   * to} passes, and every generation after one that does.
   */
  static BigInteger bisect(BigInteger from, BigInteger to, Predicate<BigInteger> test) {
    if (from.equals(to) || test.test(from)) {
      return from;
    }
    BigInteger lastFailing = from;
    for (int log2 = to.subtract(from).bitLength(); log2 >= 0; log2--) {
      BigInteger probe = lastFailing.add(ONE.shiftLeft(log2));
      if (probe.compareTo(to) < 0 && !test.test(probe)) {
        lastFailing = probe;
      }
    }
    return lastFailing.add(ONE);
  }

  private void keep(Universe state) {
    checkpoints.put(state.generation(), state);
    if (!stalestFirst.remove(state)) {
      checkpointNodes += estimatedNodes(state);
    }
    stalestFirst.add(state);
    Universe head = head();
    var stalest = stalestFirst.iterator();
    while (checkpointNodes > budgetNodes && stalest.hasNext()) {
      Universe dropped = stalest.next();
      if (dropped != head && dropped != start && dropped != state) {
        stalest.remove();
        checkpoints.remove(dropped.generation());
        checkpointNodes -= estimatedNodes(dropped);
      }
    }
  }

  /** Counting would cost a walk. The cap leaves room for a few states of any population. */
  private long estimatedNodes(Universe state) {
    Node root = TreePattern.rootOf(state.pattern());
    return Math.min(root.population() / 2, budgetNodes / 6) + 4L * root.level();
  }
}
