package org.lifescope.format.common;

import java.util.ArrayList;
import java.util.List;
import org.lifescope.format.io.FileLimits;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.building.PlaneStack;
import org.lifescope.pattern.building.RowBuilder;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.TreePattern;

/** Builds a pattern from runs of cells in reading order, from a corner anywhere on the plane. */
public final class RowCursor {
  public static final long MAX_SIDE = 1L << FileLimits.ROW_FORMAT_SIDE_LOG2;

  private final RowBuilder lowestBits = new RowBuilder();

  /** A builder for each further bit of the states, from when one is first needed. */
  private final List<RowBuilder> higherBits = new ArrayList<>();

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

  /** Adds a run of cells in one state, and moves to its end. */
  public void addRun(int state, long count) {
    if (count > MAX_SIDE - column) {
      throw tooLarge();
    }
    if (state % 2 == 1 && count > 0) {
      lowestBits.addRun(left + column, top + row, count);
    }
    if (state > 1) {
      addHigherBits(state >> 1, count);
    }
    column += count;
  }

  private void addHigherBits(int bits, long count) {
    for (int bit = 0; bits >> bit != 0; bit++) {
      if (bit == higherBits.size()) {
        higherBits.add(new RowBuilder());
      }
      if ((bits >> bit & 1) != 0) {
        higherBits.get(bit).addRun(left + column, top + row, count);
      }
    }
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

  /** Returns half of the longest row and half of the rows, each rounded down. */
  public Position middle() {
    return Position.of(columns() / 2, rows() / 2);
  }

  public Pattern finish() {
    List<Branch> planes = new ArrayList<>(List.of(lowestBits.toRoot()));
    for (RowBuilder plane : higherBits) {
      planes.add(plane.toRoot());
    }
    return TreePattern.of(PlaneStack.of(planes)).translate(anchor.x(), anchor.y());
  }

  private static LimitException tooLarge() {
    String side = "2^" + FileLimits.ROW_FORMAT_SIDE_LOG2 + " cells across";
    return new LimitException("the pattern is beyond this format's limit of " + side);
  }
}
