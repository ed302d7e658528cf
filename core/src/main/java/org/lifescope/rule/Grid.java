package org.lifescope.rule;

/** The shape of the space that cells live in. A width or height of 0 is infinite. */
public final class Grid {
  /** The plane with no edge. */
  public static final Grid UNBOUNDED = new Grid(Topology.PLANE, 0, 0, 0, 0);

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

  Grid(Topology topology, long width, long height, long shiftX, long shiftY) {
    this.topology = topology;
    this.width = width;
    this.height = height;
    this.shiftX = shiftX;
    this.shiftY = shiftY;
  }

  public Topology topology() {
    return topology;
  }

  /** Tells whether either dimension is finite. */
  public boolean isBounded() {
    return width != 0 || height != 0;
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
}
