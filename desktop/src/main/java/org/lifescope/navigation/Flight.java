package org.lifescope.navigation;

import java.math.BigInteger;
import java.util.function.UnaryOperator;
import org.lifescope.pattern.Box;
import org.lifescope.raster.Camera;

/**
 * A smooth move of the camera. To reach somewhere out of sight, it first zooms out to {@code
 * overview}, which shows both ends. Otherwise that is the same as {@code from}.
 */
record Flight(Camera from, Camera overview, Camera to, long startNanos, long lengthNanos) {
  private static final double QUICK_NANOS = 0.2e9;
  private static final double LONGEST_NANOS = 1.2e9;
  private static final double NANOS_PER_DOUBLING = 0.03e9;

  /** Returns a short move that starts at full speed, as the wheel and the keys want. */
  static Flight quick(Camera from, Camera to, long nowNanos) {
    return new Flight(from, from, to, nowNanos, (long) QUICK_NANOS);
  }

  /** Returns a move of any length, which starts and ends gently. */
  static Flight between(Camera from, Camera to, long nowNanos) {
    Box ends = Box.spanning(centreX(from), centreY(from), centreX(to), centreY(to));
    Camera above = from.fitted(ends);
    boolean far = above.scaleLog2() < Math.min(from.scaleLog2(), to.scaleLog2()) - 1;
    Camera overview = far ? above : from;
    double doublings =
        Math.abs(overview.scaleLog2() - from.scaleLog2())
            + Math.abs(to.scaleLog2() - overview.scaleLog2());
    double nanos = Math.min(LONGEST_NANOS, QUICK_NANOS + doublings * NANOS_PER_DOUBLING);
    return new Flight(from, overview, to, nowNanos, (long) nanos);
  }

  Flight lasting(long nanos) {
    return new Flight(from, overview, to, startNanos, nanos);
  }

  boolean isOver(long nowNanos) {
    return nowNanos - startNanos >= lengthNanos;
  }

  Camera at(long nowNanos) {
    if (isOver(nowNanos)) {
      return to;
    }
    double time = (double) (nowNanos - startNanos) / lengthNanos;
    if (overview == from) {
      return from.towards(to, easeOut(time));
    }
    return time < 0.5
        ? from.towards(overview, easeOut(2 * time))
        : to.towards(overview, easeOut(2 - 2 * time));
  }

  Flight map(UnaryOperator<Camera> change) {
    Camera start = change.apply(from);
    Camera top = overview == from ? start : change.apply(overview);
    return new Flight(start, top, change.apply(to), startNanos, lengthNanos);
  }

  private static double easeOut(double time) {
    return 1 - Math.pow(1 - time, 3);
  }

  private static BigInteger centreX(Camera camera) {
    return camera.cellX(camera.width() / 2.0);
  }

  private static BigInteger centreY(Camera camera) {
    return camera.cellY(camera.height() / 2.0);
  }
}
