package org.lifescope.script.tour;

import java.math.BigInteger;
import java.util.List;
import org.lifescope.graph.Proportions;
import org.lifescope.raster.Camera;
import org.lifescope.script.Stop;
import org.lifescope.script.Stop.Manner;

/** A script's stops as a function of time, which the window and a film both follow. Immutable. */
public final class Tour {
  private static final double CAPTION_FADE_SECONDS = 0.3;
  private static final double FIT_SECONDS = 0.5;

  private final List<Stop> stops;
  private final Camera fitted;

  /** When the leg to each stop begins, and last of all when the tour ends. */
  private final double[] starts;

  /**
   * Takes at least one stop.
   *
   * @param fitted has the size of the view, and supplies what a stop's view lacks
   */
  public Tour(List<Stop> stops, Camera fitted) {
    this.stops = stops;
    this.fitted = fitted;
    starts = new double[stops.size() + 1];
    for (int i = 0; i < stops.size(); i++) {
      starts[i + 1] = arrival(i) + stops.get(i).staySeconds();
    }
  }

  public double seconds() {
    return starts[stops.size()];
  }

  /** Returns the time at which a stop is reached. */
  public double arrival(int stop) {
    return starts[stop] + stops.get(stop).seconds();
  }

  /** Takes a time in seconds. One beyond either end counts as that end. */
  public Moment at(double time) {
    int index = stops.size() - 1;
    // A stop keeps the instant of its arrival, even if the next leg starts then too.
    while (index > 0 && (time < starts[index] || time == arrival(index - 1))) {
      index--;
    }
    Stop stop = stops.get(index);
    Stop last = stops.get(Math.max(0, index - 1));
    double elapsed = Math.max(0, time - starts[index]);
    double share = time >= arrival(index) || index == 0 ? 1 : elapsed / stop.seconds();
    CameraPath path = CameraPath.of(last.view().applyTo(fitted), stop.view().applyTo(fitted), stop);
    return new Moment(
        path.at(share),
        fitShare(last, stop, elapsed, share),
        generationAt(last, stop, path, share),
        stop.caption(),
        captionOpacity(index, time));
  }

  /** Time cannot run backward, so a leg to an earlier generation cuts to it at its start. */
  private static BigInteger generationAt(Stop last, Stop stop, CameraPath path, double share) {
    BigInteger span = stop.generation().subtract(last.generation());
    if (span.signum() <= 0 || share == 1) {
      return stop.generation();
    }
    if (!stop.manners().contains(Manner.GEOMETRIC)) {
      return Proportions.atShare(share, last.generation(), stop.generation());
    }
    // It keeps in step with the zoom, so that things move across the screen at a steady speed.
    double zoomed = path.share(share, Manner.LINEAR_ZOOM);
    return path.to().scaleLog2() > path.from().scaleLog2()
        ? stop.generation().subtract(GeometricTime.elapsed(span, stop.seconds(), 1 - zoomed))
        : last.generation().add(GeometricTime.elapsed(span, stop.seconds(), zoomed));
  }

  private static double fitShare(Stop last, Stop stop, double elapsed, double share) {
    boolean wasFitting = last.manners().contains(Manner.AUTO_FIT);
    if (stop.manners().contains(Manner.AUTO_FIT)) {
      return wasFitting ? 1 : CameraPath.eased(Math.max(share, Math.min(1, elapsed / FIT_SECONDS)));
    }
    return wasFitting ? 1 - CameraPath.eased(share) : 0;
  }

  /**
   * A caption fades where it differs from its neighbour, but is whole on arrival and at the ends of
   * the tour.
   */
  private double captionOpacity(int index, double time) {
    double fadeIn = Math.min(CAPTION_FADE_SECONDS, stops.get(index).seconds());
    double fadeOut = Math.min(CAPTION_FADE_SECONDS, stops.get(index).staySeconds());
    double rising = fadeIn > 0 && differs(index, index - 1) ? (time - starts[index]) / fadeIn : 1;
    double falling =
        fadeOut > 0 && differs(index, index + 1) ? (starts[index + 1] - time) / fadeOut : 1;
    return Math.max(0, Math.min(1, Math.min(rising, falling)));
  }

  private boolean differs(int index, int other) {
    return other >= 0
        && other < stops.size()
        && !stops.get(other).caption().equals(stops.get(index).caption());
  }
}
