package org.lifescope.picture;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;
import org.lifescope.rule.Grid;

/** Turns a picture's raster into colours, as the window's shader does. */
final class Painter {
  /** A raster covers this many rows of pixels, so a huge picture needs little memory. */
  private static final int BAND_ROWS = 1024;

  /** Gives a grid line that falls between two pixels to the second. */
  private static final double TIE_BREAK = 0.002;

  private final Picture picture;
  private final Camera camera;
  private final Theme theme;
  private final Raster raster = new Raster();
  private final int[] palette = new int[Raster.BRIGHTEST + 1];
  private final double gridStrength;
  private final Span across;
  private final Span down;

  private ByteBuffer shades = ByteBuffer.allocate(0);
  private @Nullable ColourTexels colours;
  private int bandTop = -BAND_ROWS;

  // The raster's first cell modulo ten, which places the major grid lines.
  private int firstColumn;
  private int firstRow;

  private enum Line {
    NONE,
    MINOR,
    MAJOR
  }

  /** The pixels that a grid covers along one axis. */
  private record Span(double start, double end) {
    static final Span ENDLESS = new Span(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    static Span of(long first, long length, Function<BigInteger, Double> toPixel) {
      BigInteger start = BigInteger.valueOf(first);
      return new Span(toPixel.apply(start), toPixel.apply(start.add(BigInteger.valueOf(length))));
    }

    /** Returns how far outside the middle of a pixel is: negative inside. */
    double beyond(int pixel) {
      return Math.max(start - (pixel + 0.5), pixel + 0.5 - end);
    }
  }

  Painter(Picture picture) {
    this.picture = picture;
    theme = picture.theme();
    camera = picture.camera().alignedToPixels();
    gridStrength = picture.gridLines() ? Picture.gridStrength(camera.scaleLog2()) : 0;
    Grid grid = picture.universe().rule().grid();
    across =
        grid.hasFiniteWidth() ? Span.of(grid.left(), grid.width(), camera::pixelX) : Span.ENDLESS;
    down =
        grid.hasFiniteHeight() ? Span.of(grid.top(), grid.height(), camera::pixelY) : Span.ENDLESS;
    for (int shade = 0; shade < palette.length; shade++) {
      palette[shade] = theme.colourOf((double) shade / Raster.BRIGHTEST);
    }
  }

  /** Returns a row of pixels. Rows must be asked for in order. */
  int[] row(int y) {
    if (y >= bandTop + BAND_ROWS) {
      drawBand(y);
    }
    int[] row = new int[camera.width()];
    for (int x = 0; x < row.length; x++) {
      double beyond = Math.max(across.beyond(x), down.beyond(y));
      if (beyond <= 0) {
        row[x] = colourAt(x - raster.left(), y - bandTop - raster.top());
      } else {
        row[x] = beyond <= 1.5 ? theme.boundary() : theme.outside();
      }
    }
    return row;
  }

  private void drawBand(int top) {
    int rows = Math.min(BAND_ROWS, camera.height());
    Camera band =
        camera.panned(0, (camera.height() - rows) / 2.0 - top).resized(camera.width(), rows);
    StatePalette states = StatePalette.of(picture.universe().rule(), theme);
    if (states == null) {
      raster.draw(picture.universe().pattern(), band);
      shades = ByteBuffer.allocate(raster.columns() * raster.rows());
      Halos.copyWithHalos(raster, band, shades);
    } else {
      raster.draw(picture.universe().pattern(), band, states.colours());
      colours = new ColourTexels(raster, band, theme.background());
    }
    bandTop = top;
    firstColumn =
        band.cellX(raster.left() + raster.texelPixels() / 2).mod(BigInteger.TEN).intValue();
    firstRow = band.cellY(raster.top() + raster.texelPixels() / 2).mod(BigInteger.TEN).intValue();
  }

  /** Averages the texels under the pixel whose corner is this far from the raster's own. */
  private int colourAt(double x, double y) {
    double side = raster.texelPixels();
    int column = (int) (x / side);
    int row = (int) (y / side);
    double east = Math.max(0, x + 1 - (column + 1) * side);
    double south = Math.max(0, y + 1 - (row + 1) * side);
    int colour;
    if (colours == null) {
      double shade =
          shadeOf(column, east, row) * (1 - south) + shadeOf(column, east, row + 1) * south;
      colour = palette[(int) Math.round(shade)];
    } else {
      colour =
          colours.withArrow(
              colours.mixed(column, row, east, south), (x + 0.5) / side, (y + 0.5) / side);
    }
    return gridStrength == 0 ? colour : withGridLine(colour, x, y);
  }

  private int withGridLine(int colour, double x, double y) {
    Line column = lineAt(x, firstColumn);
    Line row = lineAt(y, firstRow);
    if (column == Line.NONE && row == Line.NONE) {
      return colour;
    }
    boolean major = column == Line.MAJOR || row == Line.MAJOR;
    return Theme.mix(colour, major ? theme.grid() : theme.minorGrid(), gridStrength);
  }

  /** A line takes the pixel that holds the border between two cells. */
  private Line lineAt(double pixel, int firstCell) {
    long border = Math.round((pixel + 0.5) / raster.texelPixels());
    if (Math.abs(pixel + 0.5 - border * raster.texelPixels() - TIE_BREAK) > 0.5) {
      return Line.NONE;
    }
    return (border + firstCell) % 10 == 0 ? Line.MAJOR : Line.MINOR;
  }

  private double shadeOf(int column, double east, int row) {
    return texel(column, row) * (1 - east) + texel(column + 1, row) * east;
  }

  /** A pixel's neighbouring texel may lie past the raster's edge, and then has no weight. */
  private int texel(int column, int row) {
    return column < raster.columns() && row < raster.rows()
        ? Byte.toUnsignedInt(shades.get(row * raster.columns() + column))
        : 0;
  }
}
