package org.lifescope.format.plaintext;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.common.HashLine;
import org.lifescope.format.common.Metadata;
import org.lifescope.format.common.PatternReader;
import org.lifescope.format.common.Pictures;
import org.lifescope.format.common.PlacingLines;
import org.lifescope.format.common.RowCursor;
import org.lifescope.format.common.StatedCorner;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.coordinates.Position;

/** Reads rows of dots and letters: .cells, dblife (which adds counts), and bare pictures. */
final class PlaintextReader extends PatternReader {

  private final boolean blanksAreCells;
  private final StatedCorner statedCorner;
  private long count;

  // What shows whether the picture is double-spaced.
  private long nonBlankRows;
  private boolean afterNonBlankRow;
  private boolean rowsTouch;

  /** In a picture with no dots, the blanks are its dead cells. */
  PlaintextReader(LineReader lines, Metadata metadata, boolean blanksAreCells) {
    super(lines, metadata);
    this.blanksAreCells = blanksAreCells;
    this.statedCorner = new StatedCorner(metadata);
  }

  @Override
  public Pattern read() throws IOException {
    long emptyRows = readUpToRows();
    Position corner = statedCorner.beginCells(Position.ORIGIN);
    RowCursor cursor = new RowCursor(corner);
    cursor.moveDown(emptyRows);
    boolean first = true;
    do {
      if (lines.startsWith('!')
          && metadata.hasName()
          && Strings.startsWith(lines.text(), "!Name:")) {
        metadata.noteAnotherPattern();
        break;
      } else if (lines.startsWith('!') || isHashComment()) {
        readComment();
      } else if (!isCells() && Pictures.isProse(lines.text()) && !lines.isContinuation()) {
        readProse();
        break;
      } else {
        if (!lines.isContinuation()) {
          endRow();
          recordSpacing();
          cursor.moveDown(first ? 0 : 1);
          cursor.addRun(0, blanksAreCells ? lines.indent() : 0);
        }
        first = false;
        readCells(cursor);
      }
    } while (!lines.closesBlock() && lines.next());
    endRow();
    if (nonBlankRows > 2 && !rowsTouch) {
      metadata.note(
          "empty lines part all the rows, and were read as dead cells: is it double-spaced?");
    }
    metadata.addRemainingProse();
    scriptOrigins = statedCorner.scriptOrigins(corner, Position.ORIGIN, cursor.middle());
    return cursor.finish();
  }

  /** Returns the number of empty rows between the comments and the first row with a symbol. */
  private long readUpToRows() throws IOException {
    long emptyRows = 0;
    boolean afterComment = false;
    do {
      if (lines.isBlank()) {
        emptyRows += afterComment && !lines.closesBlock() ? 1 : 0;
      } else if (lines.startsWith('!') || isHashComment()) {
        afterComment = lines.startsWith('!');
        emptyRows = 0;
        readComment();
      } else if (Pictures.isProse(lines.text())) {
        afterComment = false;
        emptyRows = 0;
        metadata.addProseAbove();
      } else {
        return emptyRows;
      }
    } while (lines.next());
    throw new ContentException("no rows of cells follow the comments");
  }

  /** A line of only # and . is taken for a row, and so refused, since it is surely no comment. */
  private boolean isHashComment() {
    return lines.startsWith('#') && !Strings.consistsOf(lines.text(), "#. ");
  }

  private void readComment() {
    if (lines.startsWith('#')) {
      readHashLine(HashLine.read(lines));
      return;
    }
    String text = lines.text();
    String rule = valueOf("!Rule:", text);
    String generation = valueOf("!Generation:", text);
    String comment = lines.commentAfter('!');
    if (statedCorner.readLabel(text) || (rule != null && metadata.readLabelledRule(rule))) {
      return;
    }
    PlacingLines.refuseLabel(text);
    if (generation != null && Strings.integer(generation) != null) {
      metadata.setGeneration(generation);
    } else if (comment.equals(HashLine.withoutFirstBlank(comment))) {
      metadata.addLabelledComment(comment);
    } else {
      metadata.addComment(HashLine.withoutFirstBlank(comment));
    }
  }

  @Override
  public void readHashLine(HashLine line) {
    statedCorner.read(line);
  }

  private static @Nullable String valueOf(String label, String line) {
    return Strings.startsWith(line, label) ? line.substring(label.length()).strip() : null;
  }

  /** A quick test for the common row, which spares making a string of it. */
  private boolean isCells() {
    char[] chars = lines.chars();
    for (int at = lines.start(); at < lines.end(); at++) {
      if (chars[at] != '.' && chars[at] != 'O' && chars[at] != '*') {
        return false;
      }
    }
    return true;
  }

  private void readCells(RowCursor cursor) {
    char[] chars = lines.chars();
    for (int at = lines.start(); at < lines.end(); at++) {
      char symbol = chars[at];
      boolean blank = symbol == ' ' || symbol == '\t';
      if (blank && count > 0) {
        throw new ContentException("a number stands apart in a row of cells");
      } else if (symbol >= '0' && symbol <= '9' && (count > 0 || symbol != '0')) {
        count = RowCursor.appendDigit(count, symbol);
      } else if (symbol == '.' || symbol == ',' || (blank && blanksAreCells)) {
        cursor.addRun(0, Math.max(count, 1));
        count = 0;
      } else if (symbol == 'O' || Pictures.ALIVE.indexOf(symbol) >= 0) {
        cursor.addRun(1, Math.max(count, 1));
        count = 0;
      } else if (!blank) {
        throw Strings.unexpected(symbol, "in a row of cells");
      }
    }
  }

  private void recordSpacing() {
    boolean nonBlank = !lines.isBlank();
    nonBlankRows += nonBlank ? 1 : 0;
    rowsTouch |= nonBlank && afterNonBlankRow;
    afterNonBlankRow = nonBlank;
  }

  private void endRow() {
    if (count != 0) {
      throw new ContentException("a row ends in a count");
    }
  }

  /** Prose may follow the picture, but if rows follow the prose, it was a damaged row. */
  private void readProse() throws IOException {
    ContentException damage =
        new ContentException(
            Strings.quote(lines.text()) + " is not a row of cells", lines.number());
    do {
      String line = lines.text();
      if ((Pictures.isRow(line) && Strings.containsAny(line, Pictures.ALIVE))
          || line.contains("\0")) {
        throw damage;
      }
      metadata.addProseBelow();
    } while (lines.next());
  }
}
