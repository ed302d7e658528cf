package org.lifescope.navigation;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.lifescope.graph.Proportions;
import org.lifescope.raster.Camera;

/** A spaceship's displacement in each period. */
public record Velocity(BigInteger dx, BigInteger dy, BigInteger period) {
  /** Returns a camera moved as far as the ship goes in some generations, to a part of a cell. */
  public Camera carry(Camera camera, BigInteger generations) {
    BigInteger[] x = dx.multiply(generations).divideAndRemainder(period);
    BigInteger[] y = dy.multiply(generations).divideAndRemainder(period);
    double cellPixels = Math.pow(2, camera.scaleLog2());
    return camera
        .translated(x[0], y[0])
        .panned(-shareOfPeriod(x[1]) * cellPixels, -shareOfPeriod(y[1]) * cellPixels);
  }

  private double shareOfPeriod(BigInteger remainder) {
    return remainder.signum() * Proportions.share(remainder.abs(), ZERO, period);
  }
}
