package org.lifescope.session;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import org.lifescope.format.Description;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.text.Numbers;

/**
 * A rectangle with an exact number of live cells, placed at random. Equal soups have equal cells.
 * Creating one that is impossible throws IllegalArgumentException, and one that is too large {@link
 * LimitException}, each with a one-line reason.
 */
public record Soup(long width, long height, long cells, long seed) {
  /** The most cells, dead or alive, in a soup or a random fill. */
  public static final long MAX_AREA = 1L << 28;

  public Soup {
    check(BigInteger.valueOf(width), BigInteger.valueOf(height), BigInteger.valueOf(cells));
  }

  /** Creates a soup from numbers of any size, as they were typed. */
  public static Soup ofCells(BigInteger width, BigInteger height, BigInteger cells, long seed) {
    check(width, height, cells);
    return new Soup(width.longValue(), height.longValue(), cells.longValue(), seed);
  }

  /** Returns a seed that is short enough to note down. */
  public static long randomSeed() {
    return new SplittableRandom().nextLong(1_000_000_000);
  }

  /** Returns the soup in which a share of the cells, from 0 to 1, is alive. */
  public static Soup ofDensity(BigInteger width, BigInteger height, double density, long seed) {
    long area = area(width, height);
    if (!(density >= 0 && density <= 1)) {
      throw new IllegalArgumentException("a density is from 0 to 1, not " + density);
    }
    return new Soup(width.longValue(), height.longValue(), Math.round(area * density), seed);
  }

  /** Returns the comment that lets a reader make this soup again. */
  public Description description() {
    String recipe = "--size " + width + "x" + height + " --cells " + cells + " --seed " + seed;
    return new Description("", "", List.of("A random soup: lifescope soup " + recipe));
  }

  /** Returns the cells, with the top-left corner at (0, 0). */
  public Pattern pattern() {
    return cellsFrom(0, 0);
  }

  /** Returns the soup at generation 0: at (0, 0) on the plane, and central on a bounded grid. */
  public Universe universe(Rule rule) {
    Grid grid = rule.grid();
    if ((grid.hasFiniteWidth() && width > grid.width())
        || (grid.hasFiniteHeight() && height > grid.height())) {
      throw new IllegalArgumentException(
          "a " + width + "x" + height + " soup does not fit the grid of " + rule);
    }
    Pattern pattern = grid.isBounded() ? cellsFrom(-(width / 2), -(height / 2)) : pattern();
    return Universe.of(pattern).withRule(rule);
  }

  /** Each cell lives with a chance of the cells still wanted over the cells still to visit. */
  private Pattern cellsFrom(long left, long top) {
    SplittableRandom random = new SplittableRandom(seed);
    PatternBuilder builder = Pattern.builder();
    long wanted = cells;
    long unseen = width * height;
    for (long y = 0; y < height && wanted > 0; y++) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      for (long x = 0; x < width; x++) {
        if (random.nextDouble() * unseen-- < wanted) {
          builder.add(left + x, top + y);
          wanted--;
        }
      }
    }
    return builder.build();
  }

  private static void check(BigInteger width, BigInteger height, BigInteger cells) {
    long area = area(width, height);
    if (cells.signum() < 0 || cells.compareTo(BigInteger.valueOf(area)) > 0) {
      throw new IllegalArgumentException(
          "a %sx%s soup holds from 0 to %s cells, not %s"
              .formatted(width, height, area, Numbers.brief(cells)));
    }
  }

  private static long area(BigInteger width, BigInteger height) {
    if (width.signum() <= 0 || height.signum() <= 0) {
      throw new IllegalArgumentException("a soup's width and height must be at least 1");
    }
    BigInteger area = width.multiply(height);
    if (area.compareTo(BigInteger.valueOf(MAX_AREA)) > 0) {
      throw new LimitException(
          "a random area of %s cells is beyond the limit of %s"
              .formatted(Numbers.brief(area), Numbers.exact(BigInteger.valueOf(MAX_AREA))));
    }
    return area.longValue();
  }
}
