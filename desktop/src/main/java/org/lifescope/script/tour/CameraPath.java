package org.lifescope.script.tour;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Box;
import org.lifescope.raster.Camera;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.Stop;
import org.lifescope.script.Stop.Manner;

/**
 * The way of the camera through one leg. The scale changes by equal factors, and the closer view
 * stays in sight. If the ends are too far apart for that, the camera first zooms out to an {@code
 * overview} that shows both.
 */
record CameraPath(Camera from, @Nullable Camera overview, Camera to, Set<Manner> manners) {
  /** A pan of more views than this in a second is hard to follow. */
  private static final double FASTEST_PAN = 1;

  /** A zoom does nearly all of its panning within this many doublings. */
  private static final double PANNING_DOUBLINGS = 2;

  /** Across more doublings than this, a straight line would lose sight of its target. */
  private static final double MOST_LINEAR_DOUBLINGS = 6;

  private static final double MARGIN_LOG2 = 0.5;

  static CameraPath of(Camera from, Camera to, Stop stop) {
    Camera both = from.fitted(centreOf(from).union(centreOf(to)));
    double wider = Math.min(from.scaleLog2(), to.scaleLog2());
    double views = Math.pow(2, wider - both.scaleLog2());
    double panSeconds = stop.seconds() / Math.max(1, doublings(from, to) / PANNING_DOUBLINGS);
    Camera widerView = from.scaleLog2() == wider ? from : to;
    boolean isInSight = widerView.visible().contains(centreOf(widerView == from ? to : from));
    boolean isFar =
        !isInSight && views > FASTEST_PAN * panSeconds && !isStraight(from, to, stop.manners());
    Camera overview = both.withScaleLog2(Math.min(both.scaleLog2(), wider) - MARGIN_LOG2);
    return new CameraPath(from, isFar ? overview : null, to, stop.manners());
  }

  /** Takes a share of the leg's time, from 0 to 1. */
  Camera at(double time) {
    if (time >= 1) {
      return to;
    }
    if (overview != null) {
      double rise = 1 + doublings(from, overview);
      double turn = rise / (rise + 1 + doublings(overview, to));
      return time < turn
          ? from.towards(overview, eased(time / turn))
          : overview.towards(to, eased((time - turn) / (1 - turn)));
    }
    Camera zoomed = from.towards(to, share(time, Manner.LINEAR_ZOOM));
    if (!isStraight(from, to, manners)) {
      return zoomed;
    }
    PlanePoint start = PlanePoint.centreOf(from);
    PlanePoint way = PlanePoint.centreOf(to).minus(start);
    return start
        .plus(
            new PlanePoint(
                way.x().multiply(BigDecimal.valueOf(share(time, Manner.LINEAR_X))),
                way.y().multiply(BigDecimal.valueOf(share(time, Manner.LINEAR_Y)))))
        .centre(zoomed);
  }

  /** Starts and ends gently. */
  static double eased(double time) {
    return time * time * (3 - 2 * time);
  }

  /** Returns how much of its way an axis has gone. */
  double share(double time, Manner linear) {
    return manners.contains(linear) ? time : eased(time);
  }

  /**
   * Tells whether the centre moves by itself, whatever the zoom does, as it must to keep up with a
   * ship.
   */
  private static boolean isStraight(Camera from, Camera to, Set<Manner> manners) {
    return (manners.contains(Manner.LINEAR_X) || manners.contains(Manner.LINEAR_Y))
        && doublings(from, to) <= MOST_LINEAR_DOUBLINGS;
  }

  private static double doublings(Camera from, Camera to) {
    return Math.abs(from.scaleLog2() - to.scaleLog2());
  }

  private static Box centreOf(Camera camera) {
    return new Box(
        camera.cellX(camera.width() / 2.0),
        camera.cellY(camera.height() / 2.0),
        BigInteger.ONE,
        BigInteger.ONE);
  }
}
