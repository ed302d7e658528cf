package org.lifescope.overlay;

import org.jspecify.annotations.Nullable;

/** A straight line between two pixels. */
public record Segment(double x1, double y1, double x2, double y2) {
  public double length() {
    return Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
  }

  /** Returns its direction, clockwise from east, in radians. */
  public double angle() {
    return Math.atan2(y2 - y1, x2 - x1);
  }

  public double distanceTo(double x, double y) {
    double dx = x2 - x1;
    double dy = y2 - y1;
    double share =
        dx == 0 && dy == 0
            ? 0
            : Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)));
    double east = x1 + share * dx - x;
    double south = y1 + share * dy - y;
    return Math.sqrt(east * east + south * south);
  }

  /** Returns the part that lies within a rectangle, or null if there is none. */
  public @Nullable Segment within(double left, double top, double right, double bottom) {
    Segment across = betweenColumns(left, right);
    Segment down = across == null ? null : across.transposed().betweenColumns(top, bottom);
    return down == null ? null : down.transposed();
  }

  private @Nullable Segment betweenColumns(double left, double right) {
    if (Math.max(x1, x2) < left || Math.min(x1, x2) > right) {
      return null;
    }
    double first = Math.max(left, Math.min(right, x1));
    double last = Math.max(left, Math.min(right, x2));
    return x1 == x2 ? this : new Segment(first, rowAt(first), last, rowAt(last));
  }

  private double rowAt(double x) {
    return y1 + (y2 - y1) * (x - x1) / (x2 - x1);
  }

  private Segment transposed() {
    return new Segment(y1, x1, y2, x2);
  }
}
