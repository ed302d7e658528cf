package org.lifescope.format;

import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.RowBuilder;
import org.lifescope.pattern.tree.TreePattern;

/** Lays down cells in reading order, from a corner anywhere on the plane. */
final class Pen {
  private static final long MAX_SIDE = 1L << FileLimits.FLAT_SIDE_LOG2;

  private final RowBuilder builder = new RowBuilder();
  private final Corner anchor;
  private final long left;
  private final long top;
  private long column;
  private long row;
  private long widest;

  Pen(Corner corner) {
    anchor = corner.anchor();
    left = corner.x().subtract(anchor.x()).longValueExact();
    top = corner.y().subtract(anchor.y()).longValueExact();
  }

  /** Returns a count with one more digit at its end. */
  static long withDigit(long count, int digit) {
    if (count > MAX_SIDE / 10) {
      throw tooLarge();
    }
    return 10 * count + digit - '0';
  }

  /** Lays down a run of cells. */
  void draw(boolean alive, long count) {
    if (count > MAX_SIDE - column) {
      throw tooLarge();
    }
    if (alive && count > 0) {
      builder.addRun(left + column, top + row, count);
    }
    column += count;
  }

  /** Goes to the start of a later row. */
  void down(long rows) {
    if (rows > MAX_SIDE - row) {
      throw tooLarge();
    }
    row += rows;
    widest = columns();
    column = rows > 0 ? 0 : column;
  }

  /** Returns the number of rows passed or begun. */
  long rows() {
    return column > 0 ? row + 1 : row;
  }

  /** Returns the length of the longest row. */
  long columns() {
    return Math.max(widest, column);
  }

  Pattern finish() {
    return TreePattern.of(builder.toRoot()).translate(anchor.x(), anchor.y());
  }

  private static LimitException tooLarge() {
    return new LimitException(
        "the pattern is beyond this format's limit of 2^"
            + FileLimits.FLAT_SIDE_LOG2
            + " cells across");
  }
}
