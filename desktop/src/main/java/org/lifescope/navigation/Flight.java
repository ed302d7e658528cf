package org.lifescope.navigation;

import java.math.BigInteger;
import java.util.function.UnaryOperator;
import org.lifescope.pattern.Box;
import org.lifescope.raster.Camera;

/** An eased move of the camera. To reach a place out of sight, it rises until both ends show. */
record Flight(Camera from, Camera summit, Camera to, long startNanos, long lengthNanos) {
  private static final double HOP_NANOS = 0.2e9;
  private static final double LONGEST_NANOS = 1.2e9;
  private static final double NANOS_PER_DOUBLING = 0.03e9;

  /** Returns a short move that starts at full speed, as the wheel and the keys want. */
  static Flight hop(Camera from, Camera to, long nowNanos) {
    return new Flight(from, from, to, nowNanos, (long) HOP_NANOS);
  }

  /** Returns a move of any length, which starts and ends gently. */
  static Flight between(Camera from, Camera to, long nowNanos) {
    Box ends = Box.spanning(centreX(from), centreY(from), centreX(to), centreY(to));
    Camera above = from.fitted(ends);
    boolean far = above.scaleLog2() < Math.min(from.scaleLog2(), to.scaleLog2()) - 1;
    Camera summit = far ? above : from;
    double doublings =
        Math.abs(summit.scaleLog2() - from.scaleLog2())
            + Math.abs(to.scaleLog2() - summit.scaleLog2());
    double nanos = Math.min(LONGEST_NANOS, HOP_NANOS + doublings * NANOS_PER_DOUBLING);
    return new Flight(from, summit, to, nowNanos, (long) nanos);
  }

  boolean isOver(long nowNanos) {
    return nowNanos - startNanos >= lengthNanos;
  }

  Camera at(long nowNanos) {
    if (isOver(nowNanos)) {
      return to;
    }
    double time = (double) (nowNanos - startNanos) / lengthNanos;
    if (summit == from) {
      return from.towards(to, easeOut(time));
    }
    return time < 0.5
        ? from.towards(summit, easeOut(2 * time))
        : to.towards(summit, easeOut(2 - 2 * time));
  }

  Flight map(UnaryOperator<Camera> change) {
    Camera start = change.apply(from);
    Camera top = summit == from ? start : change.apply(summit);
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
