package org.lifescope.editing;

import java.math.BigInteger;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.rule.Grid;

/** How a pattern lies on a bounded grid: what is outside, and how to make it fit. */
public final class GridFit {
  private static final long USUAL_SIDE = 256;

  /** The room on each side of a sparse pattern, so that it does not meet itself across a seam. */
  private static final long MARGIN = 16;

  /** A pattern with at least one live cell in this many is a soup, which should fill its grid. */
  private static final int SOUP_CELLS_PER_LIVE_CELL = 8;

  private GridFit() {}

  /** The width and height of a grid. */
  public record Sides(long width, long height) {}

  /** Returns the size of grid to offer for a pattern: one that holds it, if any grid can. */
  public static Sides sidesFor(Pattern pattern) {
    Box box = pattern.bounds();
    BigInteger area = box.width().multiply(box.height());
    boolean soup =
        pattern.population().multiply(BigInteger.valueOf(SOUP_CELLS_PER_LIVE_CELL)).compareTo(area)
            >= 0;
    long margins = soup ? 0 : 2 * MARGIN;
    return new Sides(side(box.width(), margins), side(box.height(), margins));
  }

  private static long side(BigInteger extent, long margins) {
    BigInteger wanted = extent.add(BigInteger.valueOf(margins));
    return Math.max(USUAL_SIDE, wanted.min(BigInteger.valueOf(Grid.MAX_SIDE)).longValue());
  }

  /** Returns the cells of a pattern that lie on a grid. */
  public static Pattern inside(Grid grid, Pattern pattern) {
    return grid.isBounded() ? pattern.crop(Box.ofGrid(grid, pattern.bounds())) : pattern;
  }

  /** Counts the cells of a pattern that lie beyond a grid. */
  public static BigInteger countOutside(Grid grid, Pattern pattern) {
    return pattern.population().subtract(inside(grid, pattern).population());
  }

  /**
   * Moves a pattern to the middle of a grid, along each axis on which it sticks out. It stays where
   * it is if that keeps as many of its cells on the grid.
   */
  public static Pattern movedOnto(Grid grid, Pattern pattern) {
    Box box = pattern.bounds();
    Box room = Box.ofGrid(grid, box);
    Pattern moved =
        pattern.translate(
            shift(box.left().subtract(room.left()), room.width().subtract(box.width())),
            shift(box.top().subtract(room.top()), room.height().subtract(box.height())));
    return countOutside(grid, moved).compareTo(countOutside(grid, pattern)) < 0 ? moved : pattern;
  }

  private static BigInteger shift(BigInteger spareBefore, BigInteger spare) {
    boolean fits = spareBefore.signum() >= 0 && spareBefore.compareTo(spare) <= 0;
    return fits ? BigInteger.ZERO : spare.shiftRight(1).subtract(spareBefore);
  }
}
