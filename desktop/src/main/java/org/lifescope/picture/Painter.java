package org.lifescope.picture;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Function;
import org.lifescope.overlay.Colours;
import org.lifescope.overlay.FigurePainter;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;
import org.lifescope.rule.Grid;

/** Turns a picture's raster into colours, as the window's shader does. */
final class Painter {
  /** A raster covers this many rows of pixels, so a huge picture needs little memory. */
  private static final int BAND_ROWS = 1024;

  /** Gives a grid line that falls between two pixels to the second. */
  private static final double TIE_BREAK = 0.002;

  private final Camera camera;
  private final Theme theme;
  private final RasterBand band;
  private final Raster raster;

  /** Has texels of half the side, at two pixels for each one of the picture. */
  private final RasterBand finer;

  private final double finerShare;
  private final int bandRows;

  private final double gridStrength;
  private final int majorLine;
  private final int minorLine;
  private final Span across;
  private final Span down;
  private final FigurePainter figures;

  private int bandTop = -BAND_ROWS;

  // The raster's first row modulo ten, which places the major grid lines, and the line in each
  // column of pixels.
  private int firstRow;
  private final Line[] columnLines;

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
    theme = picture.theme();
    camera = picture.camera().alignedToPixels();
    gridStrength =
        picture.gridLines() == GridLines.NONE ? 0 : Picture.gridStrength(camera.scaleLog2());
    minorLine = theme.minorGrid();
    majorLine = picture.gridLines() == GridLines.EVERY_TENTH_STRONGER ? theme.grid() : minorLine;
    columnLines = new Line[camera.width()];
    finerShare =
        picture.isForZooming() && camera.scaleLog2() < 0
            ? camera.scaleLog2() - Math.floor(camera.scaleLog2())
            : 0;
    bandRows = finerShare == 0 ? BAND_ROWS : BAND_ROWS / 4;
    figures = new FigurePainter(picture.figures(), camera.width(), camera.height());
    Grid grid = picture.universe().rule().grid();
    across =
        grid.hasFiniteWidth() ? Span.of(grid.left(), grid.width(), camera::pixelX) : Span.ENDLESS;
    down =
        grid.hasFiniteHeight() ? Span.of(grid.top(), grid.height(), camera::pixelY) : Span.ENDLESS;
    band = new RasterBand(picture);
    finer = new RasterBand(picture);
    raster = band.raster;
  }

  /** Returns a row of pixels. Rows must be asked for in order. */
  int[] row(int y) {
    if (y >= bandTop + bandRows) {
      drawBand(y);
    }
    int[] row = band.row(y - bandTop);
    if (finerShare > 0) {
      blendFiner(row, y - bandTop);
    }
    if (gridStrength > 0) {
      addGridLines(row, y - bandTop);
    }
    if (across != Span.ENDLESS || down != Span.ENDLESS) {
      addBoundary(row, y);
    }
    figures.paint(row, y);
    return row;
  }

  private void drawBand(int top) {
    int rows = Math.min(bandRows, camera.height());
    Camera view =
        camera.panned(0, (camera.height() - rows) / 2.0 - top).resized(camera.width(), rows);
    band.draw(view, view);
    if (finerShare > 0) {
      finer.draw(
          view.resized(2 * view.width(), 2 * rows).withScaleLog2(view.scaleLog2() + 1),
          view.withScaleLog2(Math.ceil(view.scaleLog2())));
    }
    bandTop = top;
    int firstColumn =
        view.cellX(raster.left() + raster.texelPixels() / 2).mod(BigInteger.TEN).intValue();
    Arrays.setAll(columnLines, x -> lineAt(x - raster.left(), firstColumn));
    firstRow = view.cellY(raster.top() + raster.texelPixels() / 2).mod(BigInteger.TEN).intValue();
  }

  private void blendFiner(int[] row, int y) {
    int[] upper = finer.row(2 * y);
    int[] lower = finer.row(2 * y + 1);
    for (int x = 0; x < row.length; x++) {
      int colour =
          Colours.mix(
              Colours.mix(upper[2 * x], upper[2 * x + 1], 0.5),
              Colours.mix(lower[2 * x], lower[2 * x + 1], 0.5),
              0.5);
      row[x] = Colours.mix(row[x], colour, finerShare);
    }
  }

  private void addGridLines(int[] row, int y) {
    Line ofRow = lineAt(y - raster.top(), firstRow);
    for (int x = 0; x < row.length; x++) {
      if (columnLines[x] != Line.NONE || ofRow != Line.NONE) {
        boolean major = columnLines[x] == Line.MAJOR || ofRow == Line.MAJOR;
        row[x] = Colours.mix(row[x], major ? majorLine : minorLine, gridStrength);
      }
    }
  }

  private void addBoundary(int[] row, int y) {
    int outside = theme.outside();
    for (int x = 0; x < row.length; x++) {
      double beyond = Math.max(across.beyond(x), down.beyond(y));
      if (beyond > 0) {
        row[x] = beyond <= 1.5 ? theme.boundary() : outside;
      }
    }
  }

  /** A line takes the pixel that holds the border between two cells. */
  private Line lineAt(double pixel, int firstCell) {
    long border = Math.round((pixel + 0.5) / raster.texelPixels());
    if (Math.abs(pixel + 0.5 - border * raster.texelPixels() - TIE_BREAK) > 0.5) {
      return Line.NONE;
    }
    return (border + firstCell) % 10 == 0 ? Line.MAJOR : Line.MINOR;
  }
}
