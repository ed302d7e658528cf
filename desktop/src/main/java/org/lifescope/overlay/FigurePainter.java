package org.lifescope.overlay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.lifescope.overlay.TextFigure.PlacedGlyph;

/** Paints figures over rows of pixels, as the window's shader does. */
public final class FigurePainter {
  /**
   * A part of a figure: the rectangle of pixels that it may touch, and how deep inside it each one
   * is.
   */
  private record Patch(
      double left, double top, double right, double bottom, DoubleBinaryOperator depth) {}

  private record PatchedFigure(Figure figure, List<Patch> patches, double top, double bottom) {}

  private final List<PatchedFigure> figures = new ArrayList<>();
  private final int width;
  private final int height;

  /** For each pixel of a row, its depth inside the figure that is being painted. */
  private final double[] depths;

  public FigurePainter(List<Figure> figures, int width, int height) {
    this.width = width;
    this.height = height;
    depths = new double[width];
    Arrays.fill(depths, Double.NEGATIVE_INFINITY);
    for (Figure figure : figures) {
      List<Patch> patches =
          figure instanceof TextFigure text ? patchesOf(text) : patchesOf((ArrowFigure) figure);
      this.figures.add(
          new PatchedFigure(
              figure,
              patches,
              patches.stream().mapToDouble(Patch::top).min().orElse(height),
              patches.stream().mapToDouble(Patch::bottom).max().orElse(0)));
    }
  }

  /** Paints over a row of 0xRRGGBB. */
  public void paint(int[] row, int y) {
    for (PatchedFigure each : figures) {
      if (y + 1 > each.top && y < each.bottom) {
        paint(each, row, y + 0.5);
      }
    }
  }

  private void paint(PatchedFigure patched, int[] row, double y) {
    int first = width;
    int end = 0;
    for (Patch patch : patched.patches) {
      for (int x = (int) Math.max(0, patch.left);
          y >= patch.top && y <= patch.bottom && x < Math.min(width, patch.right);
          x++) {
        depths[x] = Math.max(depths[x], patch.depth.applyAsDouble(x + 0.5, y));
        first = Math.min(first, x);
        end = Math.max(end, x + 1);
      }
    }
    Figure.Ink ink = patched.figure.ink();
    for (int x = first; x < end; x++) {
      double outline = cover(depths[x] + patched.figure.outlinePixels());
      if (outline > 0) {
        int outlined = Colours.mix(row[x], ink.outline(), outline * ink.outlineOpacity());
        row[x] = Colours.mix(outlined, ink.fill(), cover(depths[x]) * ink.opacity());
      }
      depths[x] = Double.NEGATIVE_INFINITY;
    }
  }

  private static List<Patch> patchesOf(TextFigure text) {
    double texel = text.texelPixels();
    double cos = Math.cos(text.angle());
    double sin = Math.sin(text.angle());
    List<Patch> patches = new ArrayList<>();
    for (PlacedGlyph placed : text.glyphs()) {
      Glyph glyph = placed.glyph();
      double along = placed.left() + glyph.width() / 2.0;
      double down = placed.top() + glyph.height() / 2.0;
      double middleX = text.x() + texel * (along * cos - down * sin);
      double middleY = text.y() + texel * (along * sin + down * cos);
      double halfWidth =
          texel * (glyph.width() * Math.abs(cos) + glyph.height() * Math.abs(sin)) / 2;
      double halfHeight =
          texel * (glyph.width() * Math.abs(sin) + glyph.height() * Math.abs(cos)) / 2;
      DoubleBinaryOperator depth =
          (x, y) ->
              texel
                  * glyph.depthAt(
                      ((x - middleX) * cos + (y - middleY) * sin) / texel + glyph.width() / 2.0,
                      ((y - middleY) * cos - (x - middleX) * sin) / texel + glyph.height() / 2.0);
      patches.add(
          new Patch(
              middleX - halfWidth,
              middleY - halfHeight,
              middleX + halfWidth,
              middleY + halfHeight,
              depth));
    }
    return patches;
  }

  private List<Patch> patchesOf(ArrowFigure arrow) {
    double reach = arrow.reach();
    return arrow.strokes().stream()
        .flatMap(
            stroke ->
                Stream.ofNullable(stroke.within(-reach, -reach, width + reach, height + reach)))
        .map(
            stroke ->
                new Patch(
                    Math.min(stroke.x1(), stroke.x2()) - reach,
                    Math.min(stroke.y1(), stroke.y2()) - reach,
                    Math.max(stroke.x1(), stroke.x2()) + reach,
                    Math.max(stroke.y1(), stroke.y2()) + reach,
                    (x, y) -> arrow.width() / 2 - stroke.distanceTo(x, y)))
        .toList();
  }

  private static double cover(double depth) {
    return Math.max(0, Math.min(1, depth + 0.5));
  }
}
