package org.lifescope.analysis.search;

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
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * The states of one universe, at any generation from its start. A state's <i>age</i> is the number
 * of generations since the start. States hold only the {@link LiveCells} of a rule with markings.
 *
 * <p>Recent states are kept as checkpoints, within a budget of nodes, and any other is advanced
 * from the checkpoint before it. The start and the latest state are always kept. Each method that
 * advances throws {@link CancellationException} once the job is cancelled.
 */
public final class Evolution {
  private static final long MIN_BUDGET_NODES = 1 << 14;
  private static final long MAX_BUDGET_NODES = 1 << 20;

  private final long budgetNodes;
  private final Universe start;
  private final Engine engine;
  private final Progress progress;
  private final Trend trend;
  private final NavigableMap<BigInteger, Universe> checkpoints = new TreeMap<>();
  private final Set<Universe> leastRecentFirst = new LinkedHashSet<>();
  private long checkpointNodes;

  /** Reports nothing, for work that goes no further than the latest state. */
  private final Progress cancelOnly =
      new Progress() {
        @Override
        public boolean isCancelled() {
          return progress.isCancelled();
        }
      };

  public Evolution(Universe given, Engine engine, Progress progress) {
    long shareNodes = engine.memoryBytes() / 4 / Node.FOOTPRINT_BYTES;
    this.budgetNodes = Math.max(MIN_BUDGET_NODES, Math.min(shareNodes, MAX_BUDGET_NODES));
    this.start = InterruptCheck.suspendedDuring(() -> LiveCells.atStart(given));
    this.engine = engine;
    this.progress = progress;
    this.trend = new Trend(start);
    checkpoints.put(start.generation(), start);
  }

  public Universe start() {
    return start;
  }

  /**
   * Tells whether cells are just alive or dead, in empty space, so that objects can be told apart.
   */
  public boolean hasObjects() {
    return start.rule().states() == 2 && !start.rule().fillsEmptySpace();
  }

  /** Returns the state of the greatest generation that any search has asked for. */
  public Universe latest() {
    return checkpoints.lastEntry().getValue();
  }

  /** Returns the age of the latest state. */
  public BigInteger age() {
    return latest().generation().subtract(start.generation());
  }

  public Trend trend() {
    return trend;
  }

  /** Returns the state at a generation, which must not be before the start. */
  public Universe at(BigInteger generation) {
    Universe before = Objects.requireNonNull(checkpoints.floorEntry(generation)).getValue();
    boolean isLatest = generation.compareTo(latest().generation()) > 0;
    Universe state =
        advance(before, generation.subtract(before.generation()), isLatest ? progress : cancelOnly);
    if (isLatest) {
      trend.observe(state);
    }
    keep(state);
    return state;
  }

  /** Advances any universe, and keeps no checkpoint. */
  public Universe advance(Universe universe, BigInteger generations) {
    return advance(universe, generations, cancelOnly);
  }

  private Universe advance(Universe universe, BigInteger generations, Progress listener) {
    Universe later =
        generations.signum() == 0 ? universe : engine.advance(universe, generations, listener);
    checkCancelled();
    return generations.signum() == 0 ? later : LiveCells.withBoundaries(later);
  }

  public void checkCancelled() {
    if (progress.isCancelled()) {
      throw new CancellationException();
    }
  }

  /**
   * Returns the first generation that passes a test, which fails up to some generation and passes
   * from there to {@code to}. Probes are powers of two apart, which suits Hashlife.
   */
  public static BigInteger bisect(BigInteger from, BigInteger to, Predicate<BigInteger> test) {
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
    if (!leastRecentFirst.remove(state)) {
      checkpointNodes += estimatedNodes(state);
    }
    leastRecentFirst.add(state);
    var candidates = leastRecentFirst.iterator();
    while (checkpointNodes > budgetNodes && candidates.hasNext()) {
      Universe candidate = candidates.next();
      if (candidate != latest() && candidate != start && candidate != state) {
        candidates.remove();
        checkpoints.remove(candidate.generation());
        checkpointNodes -= estimatedNodes(candidate);
      }
    }
  }

  /** An exact count would walk the tree. The estimate is capped so that a few states always fit. */
  private long estimatedNodes(Universe state) {
    Node root = TreePattern.rootOf(state.pattern());
    return Math.min(root.population() / 2, budgetNodes / 6) + 4L * root.level();
  }
}
