package org.lifescope.session;

import java.math.BigInteger;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Universe;

/**
 * The whole universes that a timeline knew at one moment. With them any thread can work out the
 * timeline's other generations, and so pass through its edits.
 */
public final class KnownUniverses {
  private final List<Universe> baselines;
  private final NavigableMap<BigInteger, Universe> byGeneration = new TreeMap<>();

  KnownUniverses(List<Universe> baselines, Stream<Universe> checkpoints) {
    this.baselines = baselines;
    Stream.concat(checkpoints, baselines.stream())
        .forEach(universe -> byGeneration.put(universe.generation(), universe));
  }

  /** Knows only where a pattern starts. */
  public static KnownUniverses of(Universe start) {
    return new KnownUniverses(List.of(start), Stream.empty());
  }

  /** Returns the earliest generation that can be worked out. */
  public BigInteger firstGeneration() {
    return byGeneration.firstKey();
  }

  /** Tells whether no edit, undo or opening has changed what a timeline's generations hold. */
  public boolean stillHoldFor(Timeline timeline) {
    return baselines == timeline.baselines();
  }

  /**
   * Returns the universe in a generation that is not before the timeline's start.
   *
   * @param hint another of the timeline's universes, which is used if it is the best start
   * @throws CancellationException if {@code progress} cancels it
   */
  public Universe at(
      BigInteger generation, @Nullable Universe hint, Advancer engine, Progress progress) {
    Universe from = byGeneration.floorEntry(generation).getValue();
    if (hint != null
        && hint.generation().compareTo(from.generation()) > 0
        && hint.generation().compareTo(generation) <= 0) {
      from = hint;
    }
    Universe reached = engine.advance(from, generation.subtract(from.generation()), progress);
    if (progress.isCancelled() || !reached.generation().equals(generation)) {
      throw new CancellationException();
    }
    return reached;
  }
}
