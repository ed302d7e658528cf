package org.lifescope.analysis;

import java.time.Duration;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.lifescope.analysis.Identity.Cutoff;
import org.lifescope.analysis.Identity.Growth;
import org.lifescope.engine.Engine;
import org.lifescope.engine.MemoryLimitException;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.HeapFullException;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;

/** Finds out what a pattern does. */
public final class Identifier {
  /**
   * A good cap for the engine of a search. A search may run for hours and would fill any cap, but
   * it seldom goes back to old work, so a larger one gains little.
   */
  public static final long ENOUGH_MEMORY_BYTES = 2L << 30;

  private Identifier() {}

  /**
   * Returns what the universe's pattern is, under its rule and on its grid. A chaotic pattern may
   * be followed for ever, so cancel it through {@code progress}, or {@linkplain #identify(Universe,
   * Engine, Progress, Duration) set a time limit}. Interrupting the calling thread has the effect
   * of a cancel, and leaves the flag set.
   *
   * <p>When the search is cancelled or memory runs out, the answer is what was seen so far, which
   * is growth or unknown, and its {@link Identity#cutoff} says why.
   *
   * @param engine does the running, and is busy until this returns. The search's checkpoints take
   *     up to a quarter as much memory again as the engine's cap.
   * @param progress is told the latest generation seen
   */
  public static Identity identify(Universe universe, Engine engine, Progress progress) {
    return search(universe, engine, new CutoffMonitor(progress, () -> false));
  }

  /**
   * Does as {@link #identify(Universe, Engine, Progress)} does, but gives up after a time, with
   * {@link Cutoff#TIMED_OUT}.
   */
  public static Identity identify(
      Universe universe, Engine engine, Progress progress, Duration timeLimit) {
    long startNanos = System.nanoTime();
    long limitNanos = TimeUnit.NANOSECONDS.convert(timeLimit);
    return search(
        universe,
        engine,
        new CutoffMonitor(progress, () -> System.nanoTime() - startNanos >= limitNanos));
  }

  static Identity search(Universe universe, Engine engine, CutoffMonitor signal) {
    Evolution timeline = new Evolution(universe, engine, signal);
    GrowthSearch growth = new GrowthSearch(timeline);
    try {
      return takeTurns(searches(timeline, growth))
          .or(() -> timeline.trend().sustainedGrowth(timeline.head(), Growth.IRREGULAR))
          .orElseGet(
              () ->
                  Identity.unknown(timeline.head())
                      .remarking("Every search reached its limit without an answer."));
    } catch (CancellationException e) {
      return growth.seenSoFar().cutShort(signal.cause());
    } catch (MemoryLimitException | HeapFullException | OutOfMemoryError e) {
      return growth.seenSoFar().cutShort(Cutoff.OUT_OF_MEMORY);
    } catch (LimitException e) {
      return growth
          .seenSoFar()
          .remarking("The limit: " + e.getMessage() + ".")
          .cutShort(Cutoff.BEYOND_LIMIT);
    }
  }

  private static List<IncrementalSearch> searches(Evolution timeline, GrowthSearch growth) {
    Fingerprints fingerprints = new Fingerprints();
    LookAheadSearch scout = new LookAheadSearch(timeline, fingerprints);
    TapeSearch clock = new TapeSearch(timeline);
    return List.of(
        new ShipEndSearch(timeline, fingerprints),
        new BabyStepGiantStepSearch(timeline, fingerprints, clock),
        scout,
        clock,
        new AshSearch(timeline, scout),
        growth);
  }

  /**
   * Gives each turn to the search that has had the least time, so none can starve the right one.
   */
  private static Optional<Identity> takeTurns(List<IncrementalSearch> searches) {
    IdentityHashMap<IncrementalSearch, Long> spentNanos = new IdentityHashMap<>();
    while (true) {
      Optional<IncrementalSearch> next =
          searches.stream()
              .filter(IncrementalSearch::wantsTurn)
              .min(
                  Comparator.comparing(
                      search -> search.chargedNanos(spentNanos.getOrDefault(search, 0L))));
      if (next.isEmpty()) {
        return Optional.empty();
      }
      long startNanos = System.nanoTime();
      Optional<Identity> answer = next.get().takeTurn();
      if (answer.isPresent()) {
        return answer;
      }
      spentNanos.merge(next.get(), System.nanoTime() - startNanos, Long::sum);
    }
  }
}
