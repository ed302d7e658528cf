package org.lifescope.picture;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import org.lifescope.format.AtomicFile;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.rule.Grid;

/** A universe as a camera sees it, painted as the window paints it but with no display. */
public record Picture(Universe universe, Camera camera, Theme theme, boolean gridLines) {
  /** The most pixels along either side. */
  public static final int MAX_SIDE = 16_384;

  /** An empty pattern is shown as this much of the plane, close enough to draw on. */
  private static final Box EMPTY_VIEW = Box.of(-24, -24, 48, 48);

  /** A grid is fitted whole unless it is 2^4 times the size of the pattern. */
  private static final int ROOMIEST_GRID_LOG2 = 4;

  /** Throws {@link LimitException} for a picture that is too large. */
  public Picture {
    checkSize(BigInteger.valueOf(camera.width()), BigInteger.valueOf(camera.height()));
  }

  /** Throws {@link LimitException} if a side is longer than {@link #MAX_SIDE}. */
  public static void checkSize(BigInteger width, BigInteger height) {
    if (width.max(height).compareTo(BigInteger.valueOf(MAX_SIDE)) > 0) {
      throw new LimitException("the picture is beyond the limit of " + MAX_SIDE + " pixels a side");
    }
  }

  /** Returns the picture that the window shows on opening a universe. */
  public static Picture fitted(Universe universe, int width, int height, Theme theme) {
    return new Picture(universe, Camera.of(width, height).fitted(subject(universe)), theme, true);
  }

  /** Returns what fitting shows: the cells, or their finite grid if they are not lost in it. */
  public static Box subject(Universe universe) {
    Box cells = universe.pattern().isEmpty() ? EMPTY_VIEW : universe.pattern().bounds();
    Grid grid = universe.rule().grid();
    Box whole = Box.ofGrid(grid, Box.EMPTY);
    int cellsLog2 = cells.width().max(cells.height()).max(EMPTY_VIEW.width()).bitLength();
    int gridLog2 = whole.width().max(whole.height()).bitLength();
    return whole.isEmpty() || gridLog2 > cellsLog2 + ROOMIEST_GRID_LOG2 ? cells : whole;
  }

  /** Returns how strongly grid lines show at a scale, from 0 to 1: they fade in as cells grow. */
  public static double gridStrength(double scaleLog2) {
    return Math.max(0, Math.min(1, (scaleLog2 - 2) / 2));
  }

  /** Returns the pixels, as 0xRRGGBB, row by row from the top. */
  public int[] pixels() {
    Painter painter = new Painter(this);
    int[] pixels = new int[camera.width() * camera.height()];
    for (int y = 0; y < camera.height(); y++) {
      System.arraycopy(painter.row(y), 0, pixels, y * camera.width(), camera.width());
    }
    return pixels;
  }

  /** Writes the picture whole, or leaves the file as it was. */
  public void writePng(Path file) throws IOException {
    AtomicFile.write(
        file, out -> Png.write(camera.width(), camera.height(), new Painter(this)::row, out));
  }
}
