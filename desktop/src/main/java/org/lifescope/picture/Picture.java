package org.lifescope.picture;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.lifescope.format.AtomicFile;
import org.lifescope.overlay.Figure;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.rule.Grid;
import org.lifescope.script.comments.ScriptedDescription;

/**
 * A universe as a camera sees it, painted as the window paints it but with no display.
 *
 * @param isForZooming keeps the brightness steady from one scale to the next, which takes longer to
 *     paint. A pixel then averages colours and not shades, and from afar the smaller texels of the
 *     next doubling fade in.
 */
public record Picture(
    Universe universe,
    Camera camera,
    Theme theme,
    GridLines gridLines,
    List<Figure> figures,
    boolean isForZooming) {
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

  /** Has no figures. */
  public Picture(Universe universe, Camera camera, Theme theme, boolean gridLines) {
    this(universe, camera, theme, GridLines.of(gridLines), List.of(), false);
  }

  /** Returns a picture with what a script says of it: its labels, its arrows and its grid lines. */
  public static Picture annotated(
      ScriptedDescription about, Universe universe, Camera camera, Theme theme) {
    GridLines lines =
        GridLines.of(!Boolean.FALSE.equals(about.script().opening().controls().gridLines()));
    return new Picture(
        universe,
        camera,
        theme,
        lines,
        new Figures(about, universe, camera, theme, 1).annotations(),
        false);
  }

  public Picture with(GridLines newLines) {
    return new Picture(universe, camera, theme, newLines, figures, isForZooming);
  }

  /** Returns it as a frame of a tour, which has a caption and may be part of a zoom. */
  public Picture inTour(List<Figure> caption) {
    return new Picture(
        universe,
        camera,
        theme,
        gridLines,
        Stream.concat(figures.stream(), caption.stream()).toList(),
        true);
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
    AtomicFile.write(file, this::writePng);
  }

  public void writePng(OutputStream out) throws IOException {
    Png.write(camera.width(), camera.height(), new Painter(this)::row, out);
  }
}
