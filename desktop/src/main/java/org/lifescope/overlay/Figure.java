package org.lifescope.overlay;

/** Something drawn over a view. Pixels count from the view's top-left corner. */
public sealed interface Figure permits TextFigure, ArrowFigure {
  /** The colours of a figure, as 0xRRGGBB. The outline sets it off from the cells beneath. */
  record Ink(int fill, int outline, double opacity) {
    /**
     * The outline stays solid for longer, so that text that is a little transparent can still be
     * read over cells.
     */
    public double outlineOpacity() {
      return Math.min(1, 1.4 * opacity);
    }
  }

  Ink ink();

  /** Returns the width of the outline in pixels. */
  double outlinePixels();

  /** Tells whether a pixel is on it, or near enough to pick it. */
  boolean isAt(double x, double y);
}
