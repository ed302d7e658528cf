package org.lifescope.analysis.search;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.rule.Grid;

/** Arithmetic on boxes and grids that the searches share. */
public final class Geometry {
  private Geometry() {}

  /** Returns the greater of a pattern's width and height. */
  public static BigInteger extent(Pattern pattern) {
    Box bounds = pattern.bounds();
    return bounds.width().max(bounds.height());
  }

  /** Moves a pattern so that the top-left corner of its bounds is at (0, 0). */
  public static Pattern atOrigin(Pattern pattern) {
    Box bounds = pattern.bounds();
    return pattern.translate(bounds.left().negate(), bounds.top().negate());
  }

  /** Returns an offset without its parts along finite axes, where nothing can travel far. */
  public static Position alongInfiniteAxes(BigInteger dx, BigInteger dy, Grid grid) {
    return new Position(grid.hasFiniteWidth() ? ZERO : dx, grid.hasFiniteHeight() ? ZERO : dy);
  }

  /** Divides by a positive number, rounding down. */
  public static BigInteger floorDiv(BigInteger dividend, BigInteger divisor) {
    return dividend.subtract(dividend.mod(divisor)).divide(divisor);
  }
}
