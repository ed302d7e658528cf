package org.lifescope.ui.system;

/** A rectangle of the desktop, in the window system's units, from its top-left corner. */
public record ScreenArea(int x, int y, int width, int height) {
  /** Returns what is left for a window's content once its frame has these thicknesses. */
  ScreenArea inset(int left, int top, int right, int bottom) {
    return new ScreenArea(
        x + left, y + top, Math.max(1, width - left - right), Math.max(1, height - top - bottom));
  }

  /** Returns a rectangle of this size, or as much of it as fits, in the middle of this one. */
  ScreenArea centre(int wantedWidth, int wantedHeight) {
    int left = x + (width - wantedWidth) / 2;
    int top = y + (height - wantedHeight) / 2;
    return fit(new ScreenArea(left, top, wantedWidth, wantedHeight));
  }

  /** Shrinks and moves a rectangle as little as it takes to lie within this one. */
  ScreenArea fit(ScreenArea wanted) {
    int fittedWidth = Math.min(wanted.width, width);
    int fittedHeight = Math.min(wanted.height, height);
    int left = Math.max(x, Math.min(wanted.x, x + width - fittedWidth));
    int top = Math.max(y, Math.min(wanted.y, y + height - fittedHeight));
    return new ScreenArea(left, top, fittedWidth, fittedHeight);
  }
}
