package org.lifescope.engine.streams;

/**
 * A line along which ships fly, at c/4 diagonally or c/2 orthogonally. A set of axes is a bit mask
 * by number. A <i>lane</i> is one of the parallel lines along an axis, and is known by a number.
 */
enum Axis {
  DIAGONAL(0, 1, 1),
  ANTIDIAGONAL(1, 1, -1),
  HORIZONTAL(2, 2, 0),
  VERTICAL(3, 0, 2);

  /** The generations in which a ship moves by (dx, dy). */
  static final int PERIOD = 4;

  static final int COUNT = 4;
  static final int ALL = (1 << COUNT) - 1;

  private static final Axis[] VALUES = values();

  final int number;

  /** The move in the forward direction. Backward is its opposite. */
  final int dx;

  final int dy;

  Axis(int number, int dx, int dy) {
    this.number = number;
    this.dx = dx;
    this.dy = dy;
  }

  /** Returns the first axis of a set that is not empty. */
  static Axis firstOf(int axes) {
    return VALUES[Integer.numberOfTrailingZeros(axes)];
  }

  /** Returns the lane of a cell, which a move along this axis does not change. */
  long lane(long x, long y) {
    return dx == 0 ? x : dy == 0 ? y : x - dy * y;
  }

  /**
   * Returns the greatest difference between the lanes of two cells that can affect each other.
   *
   * <p>A cell's next state depends on its 3x3 neighbourhood, and an empty one stays empty. So two
   * sets of cells evolve as each would alone unless one neighbourhood holds cells of both. Those
   * would be at most 2 apart in x and in y. Their rows or columns then differ by at most 2, and
   * their values of x - y or x + y by at most 4.
   */
  int reach() {
    return dx == 0 || dy == 0 ? 2 : 4;
  }
}
