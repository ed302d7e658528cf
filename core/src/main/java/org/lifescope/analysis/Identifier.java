package org.lifescope.analysis;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.CancellationException;
import java.util.function.LongSupplier;
import org.lifescope.analysis.Identity.Cutoff;
import org.lifescope.analysis.growth.GrowthSearch;
import org.lifescope.analysis.objects.AshSearch;
import org.lifescope.analysis.period.BabyStepGiantStepSearch;
import org.lifescope.analysis.period.Fingerprints;
import org.lifescope.analysis.period.LookAheadSearch;
import org.lifescope.analysis.period.ShipEndSearch;
import org.lifescope.analysis.period.TapeSearch;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.engine.Engine;
import org.lifescope.engine.MemoryLimitException;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.HeapFullException;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;

/** Finds out what a pattern does, by letting six searches take turns until one has the answer. */
public final class Identifier {
  /**
   * A good cap for the engine of a search. A search may run for hours and would fill any cap, but
   * it seldom goes back to old work, so a larger one gains little.
   */
  public static final long ENOUGH_MEMORY_BYTES = 2L << 30;

  private Identifier() {}

  /**
   * Returns what the universe's pattern is, under its rule and on its grid. Under History and Super
   * it judges the live cells, and under any other rule every state. A chaotic pattern may be
   * followed for ever, so cancel it through {@code progress}, or {@linkplain #identify(Universe,
   * Engine, Progress, Duration) set a time limit}. Interrupting the calling thread has the effect
   * of a cancel, and leaves the flag set.
   *
   * <p>When the search is cancelled or memory runs out, the answer is what was seen so far, which
   * is growth or unknown, and its {@link Identity#cutoff} says why.
   *
   * @param engine advances the pattern, and is busy until this returns. The search's checkpoints
   *     take up to a quarter as much memory again as the engine's cap.
   * @param progress is told the latest generation seen
   */
  public static Identity identify(Universe universe, Engine engine, Progress progress) {
    return identify(universe, engine, progress, ChronoUnit.FOREVER.getDuration());
  }

  /**
   * Does as {@link #identify(Universe, Engine, Progress)} does, but gives up after a time, with
   * {@link Cutoff#TIMED_OUT}.
   */
  public static Identity identify(
      Universe universe, Engine engine, Progress progress, Duration timeLimit) {
    return identify(universe, engine, progress, timeLimit, System::nanoTime);
  }

  static Identity identify(
      Universe universe, Engine engine, Progress progress, Duration limit, LongSupplier nanoClock) {
    CutoffMonitor monitor = new CutoffMonitor(progress, limit, nanoClock);
    Evolution evolution = new Evolution(universe, engine, monitor);
    Answers answers = new Answers(evolution);
    GrowthSearch growth = new GrowthSearch(evolution);
    try {
      // Only the scheduler holds the other searches, so their memory is free after a failure.
      return schedule(evolution, growth, answers).run(nanoClock).orElseGet(answers::inconclusive);
    } catch (CancellationException e) {
      return answers.cutShort(growth, monitor.cause());
    } catch (MemoryLimitException | HeapFullException | OutOfMemoryError e) {
      return answers.cutShort(growth, Cutoff.OUT_OF_MEMORY);
    } catch (LimitException e) {
      return answers.cutShort(growth, Cutoff.BEYOND_LIMIT, "The limit: " + e.getMessage() + ".");
    }
  }

  private static SearchScheduler schedule(
      Evolution evolution, GrowthSearch growth, Answers answers) {
    Fingerprints fingerprints = new Fingerprints();
    LookAheadSearch lookAhead = new LookAheadSearch(evolution, fingerprints);
    TapeSearch tape = new TapeSearch(evolution);
    return new SearchScheduler()
        .add(new ShipEndSearch(evolution, fingerprints), answers::ofRecurrence)
        .add(new BabyStepGiantStepSearch(evolution, fingerprints, tape), answers::ofRecurrence)
        .add(lookAhead, answers::ofRecurrence)
        .add(tape, answers::ofRecurrence)
        .add(new AshSearch(evolution, lookAhead), answers::ofAsh)
        .add(growth, answers::ofGrowth);
  }
}
