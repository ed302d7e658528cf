package org.lifescope.explorer.playback;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import org.lifescope.graph.Proportions;
import org.lifescope.pattern.Box;
import org.lifescope.raster.Camera;

/**
 * What the camera shows, as far as that decides how time is advanced.
 *
 * @param visible the cells on screen
 * @param wanted those, and the ones that the camera's flight will bring on screen
 */
public record ViewArea(Box visible, Box wanted, BigInteger cellsPerPixel) {
  /** A texel at the rim of the view may reach this far beyond it. */
  private static final int RIM_PIXELS = 3;

  static final ViewArea NONE = new ViewArea(Box.EMPTY, Box.EMPTY, ONE);

  public static ViewArea of(Camera camera, Camera destination) {
    BigInteger cellsPerPixel = Proportions.powerOfTwo(Math.max(0, -camera.scaleLog2()));
    BigInteger rim = cellsPerPixel.multiply(BigInteger.valueOf(RIM_PIXELS));
    Box visible = camera.visible().grown(rim);
    return new ViewArea(visible, visible.union(destination.visible()), cellsPerPixel);
  }
}
