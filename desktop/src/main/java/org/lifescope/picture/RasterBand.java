package org.lifescope.picture;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifescope.overlay.Colours;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;

/**
 * The raster of some rows of a picture, with its halos, read row by row. A film spends most of its
 * time here, so the texels under each column of pixels are worked out once for the band.
 */
final class RasterBand {
  final Raster raster = new Raster();

  private byte[] shades = {};
  private @Nullable ColourTexels colours;

  // For each column of pixels, its first texel and the share of it that the next texel has.
  private int[] columns = {};
  private double[] easts = {};

  private final Picture picture;

  /** The colour of each shade. */
  private final int[] palette = new int[Raster.BRIGHTEST + 1];

  RasterBand(Picture picture) {
    this.picture = picture;
    Arrays.setAll(palette, shade -> picture.theme().colourOf((double) shade / Raster.BRIGHTEST));
  }

  /** The halos are those of another camera's scale. */
  void draw(Camera camera, Camera forHalos) {
    StatePalette states = StatePalette.of(picture.universe().rule(), picture.theme());
    if (states == null) {
      raster.draw(picture.universe().pattern(), camera);
      // A pixel's neighbouring texel may lie past the raster's end, and then has no weight.
      shades = new byte[raster.columns() * (raster.rows() + 2)];
      Halos.copyWithHalos(raster, forHalos, ByteBuffer.wrap(shades));
    } else {
      raster.draw(picture.universe().pattern(), camera, states.colours());
      colours = new ColourTexels(raster, forHalos, picture.theme().background());
    }
    columns = new int[camera.width()];
    easts = new double[camera.width()];

    for (int x = 0; x < columns.length; x++) {
      columns[x] = (int) ((x - raster.left()) / raster.texelPixels());
      easts[x] = overlap(x - raster.left(), columns[x]);
    }
  }

  /** Averages the texels under each pixel of a row, and returns 0xRRGGBB. */
  int[] row(int pixelY) {
    double y = pixelY - raster.top();
    double side = raster.texelPixels();
    int row = (int) (y / side);
    double south = overlap(y, row);
    int upper = row * raster.columns();
    int lower = upper + raster.columns();
    int[] pixels = new int[columns.length];
    if (colours != null) {
      for (int x = 0; x < pixels.length; x++) {
        pixels[x] =
            colours.withArrow(
                colours.mixed(columns[x], row, easts[x], south),
                (x - raster.left() + 0.5) / side,
                (y + 0.5) / side);
      }
    } else if (picture.isForZooming()) {
      for (int x = 0; x < pixels.length; x++) {
        int colour = colourOf(upper + columns[x], easts[x]);
        pixels[x] =
            south == 0
                ? colour
                : Colours.mix(colour, colourOf(lower + columns[x], easts[x]), south);
      }
    } else {
      for (int x = 0; x < pixels.length; x++) {
        pixels[x] =
            palette[
                (int)
                    (shadeOf(upper + columns[x], easts[x]) * (1 - south)
                        + shadeOf(lower + columns[x], easts[x]) * south
                        + 0.5)];
      }
    }
    return pixels;
  }

  private int colourOf(int index, double east) {
    int colour = palette[shades[index] & 0xFF];
    return east == 0 ? colour : Colours.mix(colour, palette[shades[index + 1] & 0xFF], east);
  }

  /** Returns how much of a pixel, which starts this far into the raster, lies beyond a texel. */
  private double overlap(double pixel, int texel) {
    return Math.max(0, pixel + 1 - (texel + 1) * raster.texelPixels());
  }

  private double shadeOf(int index, double east) {
    return (shades[index] & 0xFF) * (1 - east) + (shades[index + 1] & 0xFF) * east;
  }
}
