package org.lifescope.graph;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The generations that a graph shows: all of a timeline's, or a part that was zoomed into. */
public final class GraphRange {
  private static final BigInteger FEWEST_GENERATIONS = BigInteger.valueOf(4);

  /** Null while the whole timeline is shown. */
  private @Nullable TimeAxis zoomed;

  private boolean logarithmic;

  public boolean isLogarithmic() {
    return logarithmic;
  }

  public void toggleLogarithmic() {
    logarithmic = !logarithmic;
  }

  public boolean isZoomed() {
    return zoomed != null;
  }

  public void showAll() {
    zoomed = null;
  }

  /** Returns the axis for a timeline. A zoom ends if the timeline no longer holds all of it. */
  public TimeAxis axis(BigInteger start, BigInteger end, int columns) {
    TimeAxis whole = new TimeAxis(start, start, end, logarithmic, columns);
    if (zoomed == null || !whole.contains(zoomed.from()) || !whole.contains(zoomed.to())) {
      zoomed = null;
      return whole;
    }
    return new TimeAxis(start, zoomed.from(), zoomed.to(), logarithmic, columns);
  }

  /** Zooms into what lies between two shares of the way along an axis. */
  public void zoomInto(TimeAxis axis, double firstShare, double secondShare) {
    BigInteger from = axis.generationAt(Math.min(firstShare, secondShare));
    BigInteger to = axis.generationAt(Math.max(firstShare, secondShare));
    to = to.max(from.add(FEWEST_GENERATIONS)).min(axis.to());
    zoomTo(axis, from.min(to.subtract(FEWEST_GENERATIONS)).max(axis.from()), to);
  }

  /** Halves the range, keeping the generation at a share of the way in its place. */
  public void zoomIn(TimeAxis axis, double share) {
    zoomInto(axis, share / 2, (1 + share) / 2);
  }

  /** Doubles the range about a share of the way, as far as a timeline that ends there allows. */
  public void zoomOut(TimeAxis axis, double share, BigInteger end) {
    BigInteger length = axis.to().subtract(axis.from()).shiftLeft(1);
    BigInteger wanted = axis.from().shiftLeft(1).subtract(axis.generationAt(share));
    BigInteger from = wanted.min(end.subtract(length)).max(axis.origin());
    BigInteger to = from.add(length).min(end);
    if (from.equals(axis.origin()) && to.equals(end)) {
      showAll();
    } else {
      zoomTo(axis, from, to);
    }
  }

  private void zoomTo(TimeAxis axis, BigInteger from, BigInteger to) {
    zoomed = new TimeAxis(axis.origin(), from, to, logarithmic, axis.columns());
  }
}
