package org.lifescope.overlay;

import java.util.ArrayList;
import java.util.List;

/**
 * Centred lines of text. Its own <i>texels</i> count from the middle of the first line, along the
 * text and down from it.
 *
 * @param x the middle of the first line
 * @param size the font's height in pixels
 * @param angle clockwise, in radians
 */
public record TextFigure(List<String> lines, double x, double y, double size, double angle, Ink ink)
    implements Figure {
  /** The distance between lines, as a share of the size. */
  public static final double LINE_PITCH = 1.25;

  public static final double OUTLINE_TEXELS = 4.5;

  /** How far the baseline is below the middle of a capital, as a share of the size. */
  private static final double BASELINE = 0.36;

  /** A glyph, and the top-left corner of its field in the figure's texels. */
  public record PlacedGlyph(Glyph glyph, double left, double top) {}

  public List<PlacedGlyph> glyphs() {
    List<PlacedGlyph> glyphs = new ArrayList<>();
    for (int line = 0; line < lines.size(); line++) {
      double pen = -Typeface.widthOf(lines.get(line)) * Glyph.FONT_TEXELS / 2;
      double baseline = (BASELINE + line * LINE_PITCH) * Glyph.FONT_TEXELS;
      for (int character : lines.get(line).codePoints().toArray()) {
        Glyph glyph = Typeface.glyphOf(character);
        if (glyph.width() > 0) {
          glyphs.add(new PlacedGlyph(glyph, pen + glyph.left(), baseline + glyph.top()));
        }
        pen += glyph.advance();
      }
    }
    return glyphs;
  }

  public double texelPixels() {
    return size / Glyph.FONT_TEXELS;
  }

  @Override
  public double outlinePixels() {
    return OUTLINE_TEXELS * texelPixels();
  }

  @Override
  public boolean isAt(double pixelX, double pixelY) {
    double along = ((pixelX - x) * Math.cos(angle) + (pixelY - y) * Math.sin(angle)) / size;
    double down = ((pixelY - y) * Math.cos(angle) - (pixelX - x) * Math.sin(angle)) / size;
    long line = Math.round(down / LINE_PITCH);
    return line >= 0
        && line < lines.size()
        && Math.abs(along) <= Typeface.widthOf(lines.get((int) line)) / 2 + 0.25;
  }
}
