package org.lifescope.overlay;

import java.nio.ByteBuffer;

/**
 * A character as a field of distances to its edge, from which it can be drawn sharply at any size
 * and angle. It is measured in texels, of which the font's height has {@link #FONT_TEXELS}.
 *
 * @param field a byte for each texel, row by row: 128 on the edge, and more inside
 * @param left how far right of the pen the field starts
 * @param top how far below the baseline it starts
 */
public record Glyph(ByteBuffer field, int width, int height, int left, int top, double advance) {
  public static final int FONT_TEXELS = 40;

  /** The field reaches this far on each side of the edge. */
  public static final int SPREAD_TEXELS = 8;

  /** Returns how far inside the edge a point of the field is: negative outside. */
  double depthAt(double x, double y) {
    int column = (int) Math.floor(x - 0.5);
    int row = (int) Math.floor(y - 0.5);
    double east = x - 0.5 - column;
    double south = y - 0.5 - row;
    double upper = texel(column, row) * (1 - east) + texel(column + 1, row) * east;
    double lower = texel(column, row + 1) * (1 - east) + texel(column + 1, row + 1) * east;
    return ((upper * (1 - south) + lower * south) / 128 - 1) * SPREAD_TEXELS;
  }

  private int texel(int column, int row) {
    return column < 0 || column >= width || row < 0 || row >= height
        ? 0
        : Byte.toUnsignedInt(field.get(row * width + column));
  }
}
