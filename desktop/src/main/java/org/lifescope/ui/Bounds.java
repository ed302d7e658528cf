package org.lifescope.ui;

/** A rectangle of the desktop, in the window system's units, from its top-left corner. */
record Bounds(int x, int y, int width, int height) {
  /** Returns what is left for a window's content once its frame has these thicknesses. */
  Bounds inset(int left, int top, int right, int bottom) {
    return new Bounds(
        x + left, y + top, Math.max(1, width - left - right), Math.max(1, height - top - bottom));
  }

  /** Returns a rectangle of this size, or as much of it as fits, in the middle of this one. */
  Bounds centre(int wantedWidth, int wantedHeight) {
    return fit(
        new Bounds(
            x + (width - wantedWidth) / 2,
            y + (height - wantedHeight) / 2,
            wantedWidth,
            wantedHeight));
  }

  /** Shrinks and moves a rectangle as little as it takes to lie within this one. */
  Bounds fit(Bounds wanted) {
    int fittedWidth = Math.min(wanted.width, width);
    int fittedHeight = Math.min(wanted.height, height);
    return new Bounds(
        Math.max(x, Math.min(wanted.x, x + width - fittedWidth)),
        Math.max(y, Math.min(wanted.y, y + height - fittedHeight)),
        fittedWidth,
        fittedHeight);
  }
}
