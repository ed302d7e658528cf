package org.lifescope.engine.step;

import java.math.BigInteger;
import org.lifescope.pattern.Box;

/** Adds up parts of a pattern: the number of their live cells, and the outermost of them. */
public final class Extent {
  private long population;
  private long left = Long.MAX_VALUE;
  private long top = Long.MAX_VALUE;
  private long right = Long.MIN_VALUE;
  private long bottom = Long.MIN_VALUE;

  /**
   * Adds the live cells of a word, whose bit 0 is the cell (x, y) and whose other bits lie east of
   * it.
   */
  public void addRow(long cells, long x, long y) {
    if (cells != 0) {
      long first = x + Long.numberOfTrailingZeros(cells);
      long last = x + Long.SIZE - 1 - Long.numberOfLeadingZeros(cells);
      add(Long.bitCount(cells), first, y, last, y);
    }
  }

  /**
   * Adds a part that is not empty, moved by an offset.
   *
   * @throws ArithmeticException if the population does not fit in a long
   */
  public void add(Extent part, long x, long y) {
    add(part.population, part.left + x, part.top + y, part.right + x, part.bottom + y);
  }

  private void add(long cells, long firstX, long firstY, long lastX, long lastY) {
    population = Math.addExact(population, cells);
    left = Math.min(left, firstX);
    top = Math.min(top, firstY);
    right = Math.max(right, lastX);
    bottom = Math.max(bottom, lastY);
  }

  /** Returns the totals, for coordinates that were counted from the given cell. */
  public Measurement from(BigInteger x, BigInteger y) {
    if (population == 0) {
      return new Measurement(BigInteger.ZERO, Box.EMPTY);
    }
    Box bounds =
        Box.spanning(
            x.add(BigInteger.valueOf(left)),
            y.add(BigInteger.valueOf(top)),
            x.add(BigInteger.valueOf(right)),
            y.add(BigInteger.valueOf(bottom)));
    return new Measurement(BigInteger.valueOf(population), bounds);
  }
}
