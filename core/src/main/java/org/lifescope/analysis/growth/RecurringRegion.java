package org.lifescope.analysis.growth;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.rule.Grid;

/**
 * A place where the streams and trails of a growing pattern end or cross, with the motion by which
 * it is thought to recur. {@link Emitters} has the picture.
 *
 * @param core a box around everything there that is not part of a regular stream or trail
 */
record RecurringRegion(Universe state, Box core, Motion motion, Evolution evolution) {
  /** Cells further than this from the core have left the region. It exceeds most ships' size. */
  private static final BigInteger MARGIN = BigInteger.valueOf(512);

  BigInteger period() {
    return motion.period();
  }

  /** Tells whether all that is near the core has recurred in the state one period later. */
  boolean recursIn(Universe later) {
    // Output leaves a moving core at up to twice the speed of light, so this holds a period of it.
    Box near = core.grown(MARGIN.add(period().shiftLeft(1)));
    return motion.isPossibleUnder(state.rule())
        && motion.mapsWithin(near, state.pattern(), later.pattern());
  }

  /** The region must recur by its present motion. */
  RecurringRegion withLeastPeriod() {
    return with(motion.least(by -> with(by).recursIn(evolution.advance(state, by.period()))));
  }

  private RecurringRegion with(Motion other) {
    return new RecurringRegion(state, core, other, evolution);
  }

  /**
   * Tells whether descendants of the core's cells go on leaving the region for ever. Those of the
   * first glider or the first debris stay, and those of two streams that cross leave just once.
   */
  boolean emits() {
    // The test runs on a small tree at the origin, cropped too far out to matter in one period.
    Box kept = core.grown(MARGIN.add(period().add(ONE).shiftLeft(1)));
    Position shift =
        Geometry.alongInfiniteAxes(core.left().negate(), core.top().negate(), state.rule().grid());
    Universe small = state.withPattern(state.pattern().crop(kept).translate(shift.x(), shift.y()));
    return descendantsKeepLeaving(small, core.translate(shift.x(), shift.y()));
  }

  /** Follows the descendants that stay until they repeat. Every period starts from {@code from}. */
  private boolean descendantsKeepLeaving(Universe from, Box ancestors) {
    Box region = ancestors.grown(MARGIN);
    Set<Pattern> seen = new HashSet<>();
    Pattern staying = from.pattern().crop(ancestors).mapStates(state -> 1);
    Pattern leaving = Pattern.empty();
    while (seen.add(staying)) {
      Pattern descendants = descendantsAfterPeriod(from, staying);
      staying = descendants.crop(region);
      leaving = descendants.minus(staying);
    }
    // Descent also runs along a line that never changes, though its fixed end emits nothing.
    Pattern lasting = motion.moves() ? Pattern.empty() : evolution.advance(from, ONE).pattern();
    return !leaving.minus(lasting).isEmpty();
  }

  /**
   * Returns the descendants, moved back by the region's motion. A live cell descends from those
   * that were alive in its neighbourhood a generation before.
   */
  private Pattern descendantsAfterPeriod(Universe from, Pattern ancestors) {
    BigInteger end = from.generation().add(period());
    Pattern descendants = ancestors;
    for (Universe now = from; now.generation().compareTo(end) < 0; ) {
      now = evolution.advance(now, ONE);
      descendants = neighbourhoodOf(descendants).intersect(now.pattern());
    }
    return descendants.translate(motion.dx().negate(), motion.dy().negate());
  }

  private Pattern neighbourhoodOf(Pattern cells) {
    Pattern near = withCopies(withCopies(cells, ONE, ZERO), ZERO, ONE);
    // On a tube, copies one circumference away carry the neighbourhood across the seam.
    Grid grid = state.rule().grid();
    return withCopies(near, BigInteger.valueOf(grid.width()), BigInteger.valueOf(grid.height()));
  }

  private static Pattern withCopies(Pattern cells, BigInteger dx, BigInteger dy) {
    return cells.union(cells.translate(dx, dy)).union(cells.translate(dx.negate(), dy.negate()));
  }
}
