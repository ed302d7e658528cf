package org.lifescope.rule;

import org.jspecify.annotations.Nullable;

/** The shape of the space that cells live in. A width or height of 0 is infinite. */
public final class Grid {
  /** The plane with no edge. */
  public static final Grid UNBOUNDED = new Grid(Topology.PLANE, 0, 0, 0, 0);

  /** The greatest finite width or height, which is also Golly's. */
  public static final long MAX_SIDE = 2_000_000_000L;

  /** How the edges are joined. */
  public enum Topology {
    PLANE,
    TORUS,
    /** The top and bottom edges are joined with a twist. */
    KLEIN_TOP_BOTTOM,
    /** The left and right edges are joined with a twist. */
    KLEIN_LEFT_RIGHT,
    CROSS_SURFACE,
    SPHERE
  }

  private final Topology topology;
  private final long width;
  private final long height;
  private final long shiftX;
  private final long shiftY;

  private Grid(Topology topology, long width, long height, long shiftX, long shiftY) {
    this.topology = topology;
    this.width = width;
    this.height = height;
    this.shiftX = shiftX;
    this.shiftY = shiftY;
  }

  /**
   * Returns a grid whose edges are joined without a shift.
   *
   * @throws IllegalArgumentException with a one-line reason, if there is no such grid
   */
  public static Grid of(Topology topology, long width, long height) {
    return of(topology, width, height, 0, 0);
  }

  /**
   * Returns a grid whose edges are joined with a shift.
   *
   * @throws IllegalArgumentException with a one-line reason, if there is no such grid
   */
  public static Grid of(Topology topology, long width, long height, long shiftX, long shiftY) {
    boolean torus = topology == Topology.TORUS;
    boolean finite = width != 0 && height != 0;
    require(
        Math.min(width, height) >= 0 && Math.max(width, height) <= MAX_SIDE,
        "a grid's width and height must be from 0 to 2,000,000,000");
    require(
        finite || torus || topology == Topology.PLANE,
        "only a plane or a torus can have an infinite side");
    require(width == height || topology != Topology.SPHERE, "a sphere must be square");
    require(
        (shiftX == 0 || torus || topology == Topology.KLEIN_TOP_BOTTOM)
            && (shiftY == 0 || torus || topology == Topology.KLEIN_LEFT_RIGHT),
        "only a torus, or the twisted edges of a Klein bottle, can have a shift");
    require(shiftX == 0 || shiftY == 0, "only one pair of edges can have a shift");
    require(finite || (shiftX == 0 && shiftY == 0), "a grid with an infinite side has no shift");
    if (width == 0 && height == 0) {
      return UNBOUNDED;
    }
    return new Grid(
        topology, width, height, reduce(shiftX, width, torus), reduce(shiftY, height, torus));
  }

  /** As in Golly, any shift on a Klein bottle becomes 1 on an even side and 0 on an odd one. */
  private static long reduce(long shift, long side, boolean torus) {
    if (shift == 0) {
      return 0;
    }
    return torus ? shift % side : 1 - side % 2;
  }

  private static void require(boolean condition, String reasonIfNot) {
    if (!condition) {
      throw new IllegalArgumentException(reasonIfNot);
    }
  }

  public Topology topology() {
    return topology;
  }

  /** Tells whether either dimension is finite. */
  public boolean isBounded() {
    return hasFiniteWidth() || hasFiniteHeight();
  }

  /** Tells whether both dimensions are finite, so that nothing can escape. */
  public boolean isFinite() {
    return hasFiniteWidth() && hasFiniteHeight();
  }

  public boolean hasFiniteWidth() {
    return width != 0;
  }

  public boolean hasFiniteHeight() {
    return height != 0;
  }

  public long width() {
    return width;
  }

  public long height() {
    return height;
  }

  /** Returns the first column, where the width is finite. */
  public long left() {
    return -(width / 2);
  }

  /** Returns the first row, where the height is finite. */
  public long top() {
    return -(height / 2);
  }

  /** Returns the shift in the join of the top and bottom edges. On a Klein bottle it is 0 or 1. */
  public long shiftX() {
    return shiftX;
  }

  /** Returns the shift in the join of the left and right edges. On a Klein bottle it is 0 or 1. */
  public long shiftY() {
    return shiftY;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid && toString().equals(grid.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** Returns the suffix of a rule string, such as {@code :T30,20}; empty for {@link #UNBOUNDED}. */
  @Override
  public String toString() {
    return isBounded() ? GridSuffix.write(this) : "";
  }
}
