package org.lifescope.pattern;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.lifescope.rule.Grid;

/** A rectangle of cells, given by its top-left cell and its size. */
public record Box(BigInteger left, BigInteger top, BigInteger width, BigInteger height) {
  /** The box of zeros, which bounds an empty pattern. */
  public static final Box EMPTY = new Box(ZERO, ZERO, ZERO, ZERO);

  /** Refuses a negative size. */
  public Box {
    if (width.signum() < 0 || height.signum() < 0) {
      throw new IllegalArgumentException("a box cannot be " + width + " by " + height);
    }
  }

  public static Box of(long left, long top, long width, long height) {
    return new Box(
        BigInteger.valueOf(left),
        BigInteger.valueOf(top),
        BigInteger.valueOf(width),
        BigInteger.valueOf(height));
  }

  /** Returns a grid's cells. Along an infinite axis, it takes the extent of {@code section}. */
  public static Box ofGrid(Grid grid, Box section) {
    Box own = of(grid.left(), grid.top(), grid.width(), grid.height());
    Box across = grid.hasFiniteWidth() ? own : section;
    Box down = grid.hasFiniteHeight() ? own : section;
    return new Box(across.left, down.top, across.width, down.height);
  }

  /** Returns the least box that holds both cells. */
  public static Box spanning(BigInteger x1, BigInteger y1, BigInteger x2, BigInteger y2) {
    return new Box(
        x1.min(x2), y1.min(y2), x1.subtract(x2).abs().add(ONE), y1.subtract(y2).abs().add(ONE));
  }

  /** Returns the last column inside the box. */
  public BigInteger right() {
    return left.add(width).subtract(ONE);
  }

  /** Returns the last row inside the box. */
  public BigInteger bottom() {
    return top.add(height).subtract(ONE);
  }

  public boolean isEmpty() {
    return width.signum() == 0 || height.signum() == 0;
  }

  public boolean contains(BigInteger x, BigInteger y) {
    return x.compareTo(left) >= 0
        && x.compareTo(right()) <= 0
        && y.compareTo(top) >= 0
        && y.compareTo(bottom()) <= 0;
  }

  /** Tells whether every cell of another box lies in this one. */
  public boolean contains(Box other) {
    return other.isEmpty()
        || (contains(other.left, other.top) && contains(other.right(), other.bottom()));
  }

  /** Adds a margin on every side. A negative one shrinks the box, at last to {@link #EMPTY}. */
  public Box grown(BigInteger margin) {
    BigInteger newWidth = width.add(margin.shiftLeft(1));
    BigInteger newHeight = height.add(margin.shiftLeft(1));
    return isEmpty() || newWidth.min(newHeight).signum() <= 0
        ? EMPTY
        : new Box(left.subtract(margin), top.subtract(margin), newWidth, newHeight);
  }

  /** Returns the least box that holds the cells of both. */
  public Box union(Box other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    return spanning(
        left.min(other.left),
        top.min(other.top),
        right().max(other.right()),
        bottom().max(other.bottom()));
  }

  public Box translate(BigInteger dx, BigInteger dy) {
    return new Box(left.add(dx), top.add(dy), width, height);
  }

  /** Returns the cells that lie in both boxes, or {@link #EMPTY}. */
  public Box intersect(Box other) {
    BigInteger x1 = left.max(other.left);
    BigInteger y1 = top.max(other.top);
    BigInteger x2 = right().min(other.right());
    BigInteger y2 = bottom().min(other.bottom());
    return x1.compareTo(x2) > 0 || y1.compareTo(y2) > 0 ? EMPTY : spanning(x1, y1, x2, y2);
  }
}
