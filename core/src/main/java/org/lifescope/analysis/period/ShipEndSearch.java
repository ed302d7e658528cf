package org.lifescope.analysis.period;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.analysis.search.IncrementalSearch;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * Finds the period of a huge, long ship from its two ends, which are cheap to advance. If the whole
 * repeats then so do its ends, so the whole need make only the one jump that is the proof.
 */
public final class ShipEndSearch implements IncrementalSearch<Recurrence> {
  private static final int MAX_PERIOD = 768;
  private static final int BABY_STEPS = 16;
  private static final int COMPARED_DEPTH = 256;

  /** The cut's effect may spread outward, and the end move inward, each by a cell a generation. */
  private static final int CROPPED_DEPTH = COMPARED_DEPTH + 2 * MAX_PERIOD;

  private static final BigInteger MIN_POPULATION = BigInteger.valueOf(20_000);
  private static final BigInteger MIN_EXTENT = BigInteger.valueOf(4L * CROPPED_DEPTH);

  private final Evolution evolution;
  private final Fingerprints fingerprints;
  private final Universe start;
  private boolean isDone;

  public ShipEndSearch(Evolution evolution, Fingerprints fingerprints) {
    this.evolution = evolution;
    this.fingerprints = fingerprints;
    this.start = evolution.start();
  }

  @Override
  public boolean wantsTurn() {
    return !isDone
        && !start.rule().grid().isBounded()
        && start.pattern().population().compareTo(MIN_POPULATION) >= 0
        && Geometry.extent(start.pattern()).compareTo(MIN_EXTENT) >= 0;
  }

  @Override
  public Optional<Recurrence> takeTurn() {
    isDone = true;
    BigInteger from = start.generation();
    List<ShipEnd> ends = List.of(new ShipEnd(false), new ShipEnd(true));
    Predicate<Motion> endsRepeat = motion -> ends.stream().allMatch(end -> end.repeatsBy(motion));
    return ends.stream()
        .flatMap(end -> end.apparentMotion().stream())
        .reduce((one, other) -> one.over(Motion.commonPeriod(one.period(), other.period())))
        .filter(motion -> motion.period().intValue() <= MAX_PERIOD && endsRepeat.test(motion))
        .map(motion -> motion.least(endsRepeat.and(by -> Recurrence.repeats(from, by, evolution))))
        .flatMap(motion -> new Recurrence(from, motion).prove(evolution));
  }

  /** One end, cropped deep enough that the cut cannot affect it within the longest period. */
  private final class ShipEnd {
    private final boolean isRightOrBottom;
    private final Universe cropped;

    ShipEnd(boolean isRightOrBottom) {
      this.isRightOrBottom = isRightOrBottom;
      this.cropped = start.withPattern(start.pattern().crop(endOf(start, CROPPED_DEPTH)));
    }

    /** Returns the first motion by which this end seems to repeat, by baby and giant steps. */
    Optional<Motion> apparentMotion() {
      SeenStates seen = new SeenStates(fingerprints);
      Universe now = cropped;
      for (int age = 0; age <= MAX_PERIOD; age += age < BABY_STEPS ? 1 : BABY_STEPS) {
        BigInteger generation = start.generation().add(BigInteger.valueOf(age));
        now = evolution.advance(now, generation.subtract(now.generation()));
        var match = seen.add(now.withPattern(now.pattern().crop(endOf(now, COMPARED_DEPTH))));
        if (match.isPresent()) {
          return match.map(Recurrence::motion);
        }
      }
      return Optional.empty();
    }

    boolean repeatsBy(Motion motion) {
      Pattern later = evolution.advance(cropped, motion.period()).pattern();
      return motion.mapsWithin(endOf(cropped, COMPARED_DEPTH), cropped.pattern(), later);
    }

    /** Returns the outermost rows or columns of a state, along the whole ship's longer axis. */
    private Box endOf(Universe state, int depth) {
      Box ship = start.pattern().bounds();
      Box box = state.pattern().bounds();
      BigInteger inward = BigInteger.valueOf(isRightOrBottom ? 1 - depth : depth - 1);
      if (ship.width().compareTo(ship.height()) > 0) {
        BigInteger edge = isRightOrBottom ? box.right() : box.left();
        return Box.spanning(edge, box.top(), edge.add(inward), box.bottom());
      }
      BigInteger edge = isRightOrBottom ? box.bottom() : box.top();
      return Box.spanning(box.left(), edge, box.right(), edge.add(inward));
    }
  }
}
