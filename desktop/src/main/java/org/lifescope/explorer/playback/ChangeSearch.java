package org.lifescope.explorer.playback;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Optional;
import org.lifescope.editing.Selection;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Advancer;
import org.lifescope.session.KnownUniverses;
import org.lifescope.session.Session;

/**
 * Finds the first generation in which a region differs from the present, or is empty. It samples at
 * intervals that double, and then halves the interval in which the answer lies. So a change that
 * undoes itself between two samples is missed.
 */
public final class ChangeSearch {
  /** The search gives up after 2 to this power of generations. */
  public static final int HORIZON_LOG2 = 64;

  /** The interval doubles after this many samples. */
  private static final int SAMPLES_PER_INTERVAL = 32;

  /** Above this population a sample is slow, so the interval doubles after every one. */
  private static final BigInteger LARGE_POPULATION = BigInteger.valueOf(100_000);

  /** What the region should come to. */
  public enum Goal {
    DIFFERENT,
    EMPTY
  }

  /**
   * The generation that was found, and the one before it, in which the goal does not hold.
   *
   * @param longestInterval the most generations from one sample to the next
   */
  public record Change(Universe before, Universe after, BigInteger longestInterval) {}

  private final KnownUniverses known;
  private final Universe start;
  private final Selection region;
  private final Pattern original;
  private final Goal goal;

  /** Plans a search in a session's selection, which any thread can then run. */
  public ChangeSearch(Session session, Goal goal) {
    region = session.edits().selection();
    start = session.now();
    known = session.timeline().knownUniverses();
    original = region.inside(start.pattern());
    this.goal = goal;
  }

  public Goal goal() {
    return goal;
  }

  public boolean isMetAlready() {
    return isMetIn(start);
  }

  /**
   * Returns the change, or nothing if no sample up to the horizon shows it.
   *
   * @throws java.util.concurrent.CancellationException if {@code progress} cancels it
   */
  public Optional<Change> run(Advancer engine, Progress progress) {
    Universe before = start;
    BigInteger interval = ONE;
    for (BigInteger elapsed = ZERO; elapsed.bitLength() <= HORIZON_LOG2; ) {
      Universe sample = known.at(before.generation().add(interval), before, engine, progress);
      if (isMetIn(sample)) {
        return Optional.of(narrowed(new Change(before, sample, interval), engine, progress));
      }
      before = sample;
      elapsed = elapsed.add(interval);
      // Intervals are powers of two that divide the elapsed time, which suits Hashlife best.
      if (elapsed.bitCount() == 1) {
        int samples =
            sample.pattern().population().compareTo(LARGE_POPULATION) > 0
                ? 1
                : SAMPLES_PER_INTERVAL;
        interval = elapsed.divide(BigInteger.valueOf(samples)).max(ONE);
      }
    }
    return Optional.empty();
  }

  private Change narrowed(Change change, Advancer engine, Progress progress) {
    Universe before = change.before();
    Universe after = change.after();
    for (int bit = change.longestInterval().bitLength() - 2; bit >= 0; bit--) {
      Universe middle =
          known.at(before.generation().add(ONE.shiftLeft(bit)), before, engine, progress);
      if (isMetIn(middle)) {
        after = middle;
      } else {
        before = middle;
      }
    }
    return new Change(before, after, change.longestInterval());
  }

  private boolean isMetIn(Universe universe) {
    Pattern cells = region.inside(universe.pattern());
    return goal == Goal.EMPTY ? cells.isEmpty() : !cells.equals(original);
  }
}
