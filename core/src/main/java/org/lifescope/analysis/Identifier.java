package org.lifescope.analysis;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;

/** Finds out what a pattern does. */
public final class Identifier {
  private Identifier() {}

  /**
   * Returns what the universe's pattern is, under its rule and on its grid. A chaotic pattern may
   * be followed for ever, so set a time limit in {@code progress}. When that cancels, or the
   * engine's memory runs out, the answer is what was seen so far: growth, or unknown.
   *
   * @param engine does the running, and is busy until this returns
   * @param progress is told the latest generation seen
   */
  public static Identity identify(Universe universe, Engine engine, Progress progress) {
    Timeline timeline = new Timeline(universe, engine, progress);
    GrowthSearch growth = new GrowthSearch(timeline);
    String reason;
    try {
      Optional<Identity> answer = takeTurns(searches(timeline, growth));
      if (answer.isPresent()) {
        return answer.get();
      }
      reason = "Every search reached its limit without an answer.";
    } catch (CancellationException e) {
      reason = "The search was stopped before it had an answer.";
    } catch (LimitException e) {
      reason = "The search met a limit: " + e.getMessage() + ".";
    } catch (OutOfMemoryError e) {
      reason = "The search ran out of memory.";
    }
    return growth.observed().orElse(Identity.unknown(timeline.head(), reason));
  }

  private static List<Search> searches(Timeline timeline, GrowthSearch growth) {
    Fingerprints fingerprints = new Fingerprints();
    Scout scout = new Scout(timeline, fingerprints);
    TapeClock clock = new TapeClock(timeline);
    return List.of(
        new TipSearch(timeline, fingerprints),
        new Sweep(timeline, fingerprints, clock),
        scout,
        clock,
        new AshSearch(timeline, scout),
        growth);
  }

  /**
   * Gives each turn to the search that has had the least time, so none can starve the right one.
   */
  private static Optional<Identity> takeTurns(List<Search> searches) {
    IdentityHashMap<Search, Long> spentNanos = new IdentityHashMap<>();
    while (true) {
      Optional<Search> next =
          searches.stream()
              .filter(Search::wantsTurn)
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
