package org.lifescope.session;

import java.math.BigInteger;
import java.util.Optional;
import org.lifescope.engine.Crop;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * Decides whether the view of a generation is best reached by a crop, and picks the crop to start
 * from. A new crop has a margin around the view, which pans and generations use up. It is used
 * again until half of that margin is gone.
 */
public final class CropPlanner {
  /**
   * The whole universe lags behind a crop by this many generations at most. That bounds both the
   * crop's size and the wait for the whole universe.
   */
  private static final BigInteger MAX_LAG = BigInteger.valueOf(2048);

  private static final BigInteger LEAST_MARGIN = BigInteger.valueOf(256);
  private static final BigInteger VIEW_SIDES_PER_MARGIN = BigInteger.valueOf(5);

  private CropPlanner() {}

  /** Tells whether a view has come so near to the edge of a crop that a new one is due. */
  public static boolean isNearEdge(Crop crop, Box view) {
    return !crop.covers(view.grown(margin(view).shiftRight(2)));
  }

  /** Returns a crop that will cover a view at a target, or nothing if the whole should go there. */
  static Optional<Crop> startFor(Timeline timeline, BigInteger target, Box view) {
    Universe whole = timeline.nearest(target);
    BigInteger lag = target.subtract(whole.generation());
    if (lag.signum() == 0 || lag.compareTo(MAX_LAG) > 0) {
      return Optional.empty();
    }
    Box onGrid = view.intersect(Box.ofGrid(whole.rule().grid(), view));
    // A longer lag makes a new crop dearer, so it should last longer.
    Box wanted = onGrid.grown(margin(view).add(lag.shiftRight(1)));
    Box needed = onGrid.grown(margin(view).shiftRight(1));
    return timeline
        .nearestCrop(target)
        .filter(crop -> crop.generation().compareTo(whole.generation()) >= 0)
        .filter(crop -> crop.exactAt(target).contains(needed))
        // After zooming in, a crop for the wider view would be wasteful.
        .filter(crop -> crop.exactAt(target).width().compareTo(wanted.width().shiftLeft(1)) <= 0)
        .or(() -> cutIfCheaper(whole, wanted.grown(lag)));
  }

  private static Optional<Crop> cutIfCheaper(Universe whole, Box box) {
    Pattern cells = whole.pattern();
    if (box.contains(cells.bounds()) || !Crop.isGiant(cells)) {
      return Optional.empty();
    }
    Crop crop = Crop.of(whole, box);
    BigInteger population = crop.universe().pattern().population();
    return population.shiftLeft(1).compareTo(cells.population()) <= 0
        ? Optional.of(crop)
        : Optional.empty();
  }

  private static BigInteger margin(Box view) {
    return view.width().max(view.height()).divide(VIEW_SIDES_PER_MARGIN).max(LEAST_MARGIN);
  }
}
