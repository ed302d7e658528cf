package org.lifescope.picture;

import java.nio.IntBuffer;
import org.lifescope.overlay.Colours;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;

/** The colours of a raster, with their halos, read pixel by pixel as the window's shader does. */
final class ColourTexels {
  private final Raster raster;
  private final IntBuffer texels;
  private final int background;
  private final double arrowStrength;

  ColourTexels(Raster raster, Camera camera, int background) {
    this.raster = raster;
    this.background = background;
    arrowStrength = StatePalette.arrowStrength(camera.scaleLog2());
    texels = IntBuffer.allocate(raster.columns() * raster.rows());
    Halos.copyWithHalos(raster, camera, texels);
  }

  /** Mixes a texel with those to its east and south, by the shares of a pixel that they have. */
  int mixed(int column, int row, double east, double south) {
    int upper = Colours.mix(opaque(column, row), opaque(column + 1, row), east);
    return south == 0
        ? upper
        : Colours.mix(
            upper, Colours.mix(opaque(column, row + 1), opaque(column + 1, row + 1), east), south);
  }

  /** Cuts the head of an arrow out of a pixel's colour. Its middle is given in texels. */
  int withArrow(int colour, double x, double y) {
    int direction = (texel((int) x, (int) y) & 0xFF) - StatePalette.FIRST_ARROW_ALPHA;
    if (arrowStrength == 0 || direction < 0 || direction > 3) {
      return colour;
    }
    double right = x % 1 - 0.5;
    double up = 0.5 - y % 1;
    double ahead = (direction % 2 == 0 ? right : up) * (direction < 2 ? 1 : -1);
    double aside = Math.abs(direction % 2 == 0 ? up : right);
    double depth = Math.min(ahead + 0.2, (0.28 - ahead) * 0.5 - aside * 0.87);
    double cover = Math.max(0, Math.min(1, depth * raster.texelPixels() + 0.5));
    return Colours.mix(colour, background, cover * arrowStrength);
  }

  private int opaque(int column, int row) {
    int texel = texel(column, row);
    int behind = Colours.mix(background, 0, (texel & 0xFF) / 255.0);
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      colour |= Math.min(0xFF, (behind >> shift & 0xFF) + (texel >> (shift + 8) & 0xFF)) << shift;
    }
    return colour;
  }

  private int texel(int column, int row) {
    return column < raster.columns() && row < raster.rows()
        ? texels.get(row * raster.columns() + column)
        : 0;
  }
}
