package org.lifescope.engine.tiles;

import java.math.BigInteger;
import org.lifescope.engine.step.Measurement;
import org.lifescope.pattern.Box;

/** Adds up the population and the bounding box of rows of cells. */
final class Extent {
  private long population;
  private long left = Long.MAX_VALUE;
  private long top = Long.MAX_VALUE;
  private long right = Long.MIN_VALUE;
  private long bottom = Long.MIN_VALUE;

  /** Adds a word whose bit 0 is the cell (x, y), and whose other bits lie east of it. */
  void addRow(long cells, long x, long y) {
    if (cells != 0) {
      population += Long.bitCount(cells);
      left = Math.min(left, x + Long.numberOfTrailingZeros(cells));
      right = Math.max(right, x + Long.SIZE - 1 - Long.numberOfLeadingZeros(cells));
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
  }

  /** Returns the totals, for coordinates that were counted from the given cell. */
  Measurement from(BigInteger x, BigInteger y) {
    if (population == 0) {
      return new Measurement(BigInteger.ZERO, Box.EMPTY);
    }
    Box bounds = Box.of(left, top, right - left + 1, bottom - top + 1);
    return new Measurement(BigInteger.valueOf(population), bounds.translate(x, y));
  }
}
