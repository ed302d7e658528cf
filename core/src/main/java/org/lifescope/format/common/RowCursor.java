package org.lifescope.format.common;

import org.lifescope.format.io.FileLimits;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.pattern.tree.RowBuilder;
import org.lifescope.pattern.tree.TreePattern;

/** Builds a pattern from runs of cells in reading order, from a corner anywhere on the plane. */
public final class RowCursor {
  public static final long MAX_SIDE = 1L << FileLimits.ROW_FORMAT_SIDE_LOG2;

  private final RowBuilder builder = new RowBuilder();
  private final Position anchor;

  // The corner, relative to its anchor.
  private final long left;
  private final long top;

  // The cursor, relative to the corner.
  private long column;
  private long row;
  private long widest;

  public RowCursor(Position corner) {
    anchor = Positions.anchorOf(corner);
    left = corner.x().subtract(anchor.x()).longValueExact();
    top = corner.y().subtract(anchor.y()).longValueExact();
  }

  /** Returns a count with one more digit at its end. */
  public static long appendDigit(long count, int digit) {
    if (count > MAX_SIDE / 10) {
      throw tooLarge();
    }
    return 10 * count + digit - '0';
  }

  /** Adds a run of cells, and moves to its end. */
  public void addRun(boolean alive, long count) {
    if (count > MAX_SIDE - column) {
      throw tooLarge();
    }
    if (alive && count > 0) {
      builder.addRun(left + column, top + row, count);
    }
    column += count;
  }

  /** Goes to the start of a later row. */
  public void moveDown(long rows) {
    if (rows > MAX_SIDE - row) {
      throw tooLarge();
    }
    row += rows;
    widest = columns();
    column = rows > 0 ? 0 : column;
  }

  /** Returns the number of rows passed or begun. */
  public long rows() {
    return column > 0 ? row + 1 : row;
  }

  /** Returns the length of the longest row. */
  public long columns() {
    return Math.max(widest, column);
  }

  public Pattern finish() {
    return TreePattern.of(builder.toRoot()).translate(anchor.x(), anchor.y());
  }

  private static LimitException tooLarge() {
    String side = "2^" + FileLimits.ROW_FORMAT_SIDE_LOG2 + " cells across";
    return new LimitException("the pattern is beyond this format's limit of " + side);
  }
}
