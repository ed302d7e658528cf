package org.lifescope.overlay;

import java.util.List;

/**
 * An arrow of three strokes with round ends.
 *
 * @param shaft from the tail to the tip
 * @param head the length of the head's strokes, as a share of the shaft's
 */
public record ArrowFigure(Segment shaft, double width, double head, Ink ink) implements Figure {
  private static final double HEAD_ANGLE = Math.toRadians(28);
  private static final double PICKING_PIXELS = 6;

  public List<Segment> strokes() {
    return List.of(shaft, headStroke(HEAD_ANGLE), headStroke(-HEAD_ANGLE));
  }

  @Override
  public double outlinePixels() {
    return 1 + width / 3;
  }

  /** Returns how far from a stroke a pixel can still be touched. */
  public double reach() {
    return width / 2 + outlinePixels() + 1;
  }

  @Override
  public boolean isAt(double x, double y) {
    return strokes().stream()
        .anyMatch(stroke -> stroke.distanceTo(x, y) <= width / 2 + PICKING_PIXELS);
  }

  private Segment headStroke(double turn) {
    double length = head * shaft.length();
    double angle = shaft.angle() + turn;
    return new Segment(
        shaft.x2() - length * Math.cos(angle),
        shaft.y2() - length * Math.sin(angle),
        shaft.x2(),
        shaft.y2());
  }
}
