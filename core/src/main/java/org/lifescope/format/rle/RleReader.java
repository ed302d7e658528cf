package org.lifescope.format.rle;

import java.io.IOException;
import java.util.OptionalInt;
import org.lifescope.format.common.HashLine;
import org.lifescope.format.common.Metadata;
import org.lifescope.format.common.PatternReader;
import org.lifescope.format.common.RowCursor;
import org.lifescope.format.common.StatedCorner;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.rule.Grid;

/** Reads run-length encoding, with Golly's extension for position and generation. */
final class RleReader extends PatternReader {

  private final RleHeader header;
  private final StatedCorner statedCorner;
  private boolean sawStateLetters;

  RleReader(LineReader lines, Metadata metadata) {
    super(lines, metadata);
    this.header = new RleHeader(metadata);
    this.statedCorner = new StatedCorner(metadata);
  }

  @Override
  public Pattern read() throws IOException {
    boolean hasCells = readUpToCells();
    Grid grid = metadata.gridForCells();
    statedCorner.take(header.finish());
    Position corner = statedCorner.beginCells(defaultCorner(grid));
    RowCursor cursor = new RowCursor(corner);
    RunDecoder cells = new RunDecoder(cursor, metadata);
    boolean closed = hasCells && readCells(cells, cursor);
    boolean endsInCount = cells.finish();
    sawStateLetters = cells.sawStateLetters();
    if (!closed) {
      checkWhole(cursor, endsInCount);
    }
    metadata.addRemainingProse();
    scriptOrigins =
        grid.isBounded()
            ? statedCorner.scriptOrigins(corner, cornerInViewer(grid), Position.ORIGIN)
            : statedCorner.scriptOrigins(corner, Position.ORIGIN, cursor.middle());
    return grid.isBounded() ? clip(cursor.finish(), corner, grid) : cursor.finish();
  }

  /** Under a two-state rule, B and O are b and o in upper case, unless A or . also occurs. */
  @Override
  public OptionalInt stateInsteadOf(int state, int ruleStates) {
    char symbol = (char) ('A' + state - 1);
    if (ruleStates == 2 && (symbol == 'O' || (symbol == 'B' && !sawStateLetters))) {
      return OptionalInt.of(symbol == 'O' ? 1 : 0);
    }
    return OptionalInt.empty();
  }

  /** Reads comments and the header, and tells whether anything follows them. */
  private boolean readUpToCells() throws IOException {
    do {
      if (lines.startsWith('#')) {
        readHashLine(HashLine.read(lines));
      } else if (lines.startsWith('!') && header.width() > 0 && lines.text().length() > 1) {
        metadata.addExclamationComment();
      } else if (!lines.isBlank()) {
        lines.skip(header.read(lines.text()));
        if (!lines.isBlank()) {
          return true;
        }
      }
    } while (lines.next());
    return false;
  }

  @Override
  public void readHashLine(HashLine line) {
    statedCorner.read(line);
  }

  /** Reads the runs, and tells whether they ended with a !. */
  private boolean readCells(RunDecoder cells, RowCursor cursor) throws IOException {
    long height = header.height();
    do {
      if (lines.startsWith('#')) {
        metadata.addProse();
        continue;
      }
      if (height > 0 && cursor.rows() == height && isProse(lines.text())) {
        metadata.addTrailingText(lines.text());
        return false;
      }
      int closingMark = cells.decode(lines.chars(), lines.start(), lines.end());
      if (closingMark >= 0) {
        lines.skip(closingMark + 1 - lines.start());
        if (!lines.isBlank()) {
          metadata.addTrailingText(lines.text().strip());
        }
        return true;
      }
    } while (!lines.closesBlock() && lines.next());
    return false;
  }

  private static boolean isProse(String line) {
    return !line.contains("$")
        && RunDecoder.hasLettersOfProse(line.substring(0, Strings.find(line, 0, "!")));
  }

  /** Without its closing !, only the header can tell whether a pattern is all there. */
  private void checkWhole(RowCursor cursor, boolean endsInCount) {
    if (endsInCount) {
      throw new ContentException("the file is cut short: it ends in a count");
    }
    if (cursor.rows() == 0) {
      throw new ContentException("the file is cut short: no cells follow the header");
    }
    checkAll(cursor.rows(), header.height(), "rows");
    checkAll(cursor.columns(), header.width(), "columns");
    metadata.note("the closing ! is missing, so the end of the pattern may have been cut off");
  }

  private static void checkAll(long found, long stated, String what) {
    if (found < stated) {
      String part = found + " of its " + stated + " " + what;
      throw new ContentException("the file is cut short: it has no closing !, and " + part);
    }
  }

  /** Centres the pattern on a bounded grid if its stated size fits, as Golly does. */
  private Position defaultCorner(Grid grid) {
    boolean fits =
        grid.isBounded()
            && fits(header.width(), mostColumns(grid))
            && fits(header.height(), mostRows(grid));
    return fits
        ? Position.of(-(header.width() / 2), -(header.height() / 2))
        : Position.of(grid.left(), grid.top());
  }

  /** LifeViewer centres the stated size, cut down to the grid's. */
  private Position cornerInViewer(Grid grid) {
    return Position.of(
        -(Math.min(header.width(), mostColumns(grid)) / 2),
        -(Math.min(header.height(), mostRows(grid)) / 2));
  }

  private static boolean fits(long size, long most) {
    return size > 0 && size <= most;
  }

  /** Drops the columns and rows that are more than the grid has. */
  private Pattern clip(Pattern pattern, Position corner, Grid grid) {
    Box room = Box.of(0, 0, mostColumns(grid), mostRows(grid)).translate(corner.x(), corner.y());
    Pattern kept = pattern.crop(room);
    if (!kept.equals(pattern)) {
      metadata.noteLoss(
          "the pattern is larger than its grid, and the cells beyond it were dropped");
    }
    return kept;
  }

  private static long mostColumns(Grid grid) {
    return grid.hasFiniteWidth() ? grid.width() : RowCursor.MAX_SIDE;
  }

  private static long mostRows(Grid grid) {
    return grid.hasFiniteHeight() ? grid.height() : RowCursor.MAX_SIDE;
  }
}
