package org.lifescope.analysis;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;

/**
 * A place where the streams and trails of a growing pattern end or cross, with the motion by which
 * it is thought to recur. {@link Emitters} has the picture.
 *
 * @param core a box around everything there that is not part of a regular stream or trail
 */
record RecurringRegion(Universe state, Box core, Motion motion, Evolution timeline) {
  /** Cells further than this from the core have left the site. It exceeds most ships' size. */
  private static final BigInteger MARGIN = BigInteger.valueOf(512);

  BigInteger period() {
    return motion.period();
  }

  /** Tells whether all that is near the core has recurred in the state one period later. */
  boolean recursIn(Universe later) {
    if (state.rule().alternates() && period().testBit(0)) {
      return false;
    }
    // Output moves at up to twice the speed of light from a moving site, so this holds some.
    Box near = widened(core, MARGIN.add(period().shiftLeft(1)));
    return motion.takes(
        state.pattern().crop(near), later.pattern().crop(near.translate(motion.dx(), motion.dy())));
  }

  /** The site must recur with its present motion. */
  RecurringRegion withLeastPeriod() {
    return divided(Periods.greatestCut(motion.divisibility(), parts -> divided(parts).recurs()));
  }

  private RecurringRegion divided(BigInteger parts) {
    return new RecurringRegion(state, core, motion.divide(parts), timeline);
  }

  private boolean recurs() {
    return recursIn(timeline.advance(state, period()));
  }

  /**
   * Tells whether the descendants of the core's cells go on leaving the site for ever. Those of the
   * first glider or the first debris stay, and those of two streams that cross leave just once.
   */
  boolean emits() {
    return croppedAtOrigin().descendantsKeepLeaving();
  }

  /** Returns the site as a small tree, cut so far out that the cut cannot matter in one period. */
  private RecurringRegion croppedAtOrigin() {
    Grid grid = state.rule().grid();
    BigInteger dx = grid.width() == 0 ? core.left().negate() : ZERO;
    BigInteger dy = grid.height() == 0 ? core.top().negate() : ZERO;
    Box kept = widened(core, MARGIN.add(period().add(ONE).shiftLeft(1)));
    Pattern cells = state.pattern().crop(kept).translate(dx, dy);
    return new RecurringRegion(state.withPattern(cells), core.translate(dx, dy), motion, timeline);
  }

  /** The site recurs, so each period can start from the same state. */
  private boolean descendantsKeepLeaving() {
    Box zone = widened(core, MARGIN);
    Set<Pattern> seen = new HashSet<>();
    Pattern staying = state.pattern().crop(core);
    Pattern leaving = Pattern.empty();
    while (seen.add(staying)) {
      Pattern descendants =
          descendantsInOnePeriod(staying).translate(motion.dx().negate(), motion.dy().negate());
      staying = descendants.crop(zone);
      leaving = descendants.minus(staying);
    }
    // Descent also runs along a line that never changes, though its fixed end emits nothing.
    Pattern lasting = motion.moves() ? Pattern.empty() : timeline.advance(state, ONE).pattern();
    return !leaving.minus(lasting).isEmpty();
  }

  /** A live cell descends from those that were alive in its neighbourhood a generation before. */
  private Pattern descendantsInOnePeriod(Pattern ancestors) {
    BigInteger end = state.generation().add(period());
    Pattern descendants = ancestors;
    Universe now = state;
    while (now.generation().compareTo(end) < 0) {
      now = timeline.advance(now, ONE);
      descendants = neighbourhoodOf(descendants).intersect(now.pattern());
    }
    return descendants;
  }

  private Pattern neighbourhoodOf(Pattern cells) {
    Pattern near = spread(spread(cells, ONE, ZERO), ZERO, ONE);
    Grid grid = state.rule().grid();
    return spread(near, BigInteger.valueOf(grid.width()), BigInteger.valueOf(grid.height()));
  }

  /** Adds a copy on either side. By the size of a tube, that carries cells across its seam. */
  private static Pattern spread(Pattern cells, BigInteger dx, BigInteger dy) {
    return cells.union(cells.translate(dx, dy)).union(cells.translate(dx.negate(), dy.negate()));
  }

  static Box widened(Box box, BigInteger margin) {
    return Box.spanning(
        box.left().subtract(margin),
        box.top().subtract(margin),
        box.right().add(margin),
        box.bottom().add(margin));
  }
}
