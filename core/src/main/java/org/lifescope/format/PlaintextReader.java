package org.lifescope.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;

/** Reads rows of dots and letters: .cells, dblife (which adds counts), and bare pictures. */
final class PlaintextReader implements FormatReader {
  private static final String ALIVE = "Oo*Xx@";
  private static final String DEAD = ".,";
  private static final String SYMBOLS = ALIVE + DEAD + "0123456789 \t";

  private final Lines lines;
  private final Draft draft;
  private final boolean blanksAreCells;
  private final StatedCorner statedCorner;
  private long count;
  private long rowsWritten;
  private boolean afterWrittenRow;
  private boolean rowsTouch;

  /** In a picture with no dots, the blanks are its dead cells. */
  PlaintextReader(Lines lines, Draft draft, boolean blanksAreCells) {
    this.lines = lines;
    this.draft = draft;
    this.blanksAreCells = blanksAreCells;
    this.statedCorner = new StatedCorner(draft);
  }

  static boolean isRow(String line) {
    return Text.consistsOf(line, SYMBOLS)
        && Text.containsAny(line, ALIVE + ".")
        && !Character.isDigit(line.charAt(line.length() - 1));
  }

  static boolean hasLiveCell(String row) {
    return Text.containsAny(row, ALIVE);
  }

  /** Tells words, which may stand around a picture, from a row with a fault in it. */
  static boolean isProse(String line) {
    int cells = 0;
    for (int i = 0; i < line.length(); i++) {
      cells += ".O*".indexOf(line.charAt(i)) >= 0 ? 1 : 0;
    }
    return !line.isEmpty() && !isRow(line) && 2 * cells < line.length();
  }

  @Override
  public Pattern read() throws IOException {
    long emptyRows = readUpToRows();
    Pen pen = new Pen(statedCorner.beginCells(Corner.ORIGIN));
    pen.down(emptyRows);
    boolean first = true;
    do {
      if (lines.startsWith('!') && draft.hasName() && Text.startsWith(lines.text(), "!Name:")) {
        draft.noteAnotherPattern();
        break;
      } else if (lines.startsWith('!') || isHashComment()) {
        readComment();
      } else if (!isCells() && isProse(lines.text()) && !lines.isContinuation()) {
        readProse();
        break;
      } else {
        if (!lines.isContinuation()) {
          endRow();
          watchSpacing();
          pen.down(first ? 0 : 1);
          pen.draw(false, blanksAreCells ? lines.indent() : 0);
        }
        first = false;
        readCells(pen);
      }
    } while (!lines.closesBlock() && lines.next());
    endRow();
    if (rowsWritten > 2 && !rowsTouch) {
      draft.note(
          "empty lines part all the rows, and were read as dead cells: is it double-spaced?");
    }
    draft.addRemainingProse();
    return pen.finish();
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
      } else if (isProse(lines.text())) {
        afterComment = false;
        emptyRows = 0;
        draft.addPreamble();
      } else {
        return emptyRows;
      }
    } while (lines.next());
    throw new BadContent("no rows of cells follow the comments");
  }

  private boolean isHashComment() {
    return lines.startsWith('#') && !Text.consistsOf(lines.text(), "#. ");
  }

  private void readComment() throws IOException {
    if (lines.startsWith('#')) {
      readHashLine(HashLine.read(lines));
      return;
    }
    String text = lines.text();
    String rule = valueOf("!Rule:", text);
    String generation = valueOf("!Generation:", text);
    String comment = HashLine.after('!', lines);
    if (statedCorner.readLabel(text) || (rule != null && draft.readLabelledRule(rule))) {
      return;
    }
    PlacingLines.refuseLabel(text);
    if (generation != null && Text.integer(generation) != null) {
      draft.setGeneration(generation);
    } else if (comment.equals(HashLine.withoutFirstBlank(comment))) {
      draft.addLabelled(comment);
    } else {
      draft.addComment(HashLine.withoutFirstBlank(comment));
    }
  }

  @Override
  public void readHashLine(HashLine line) {
    if (!statedCorner.read(line)) {
      draft.addRuleOrRemark(line);
    }
  }

  private static @Nullable String valueOf(String label, String line) {
    return Text.startsWith(line, label) ? line.substring(label.length()).strip() : null;
  }

  /** A quick test for the common row, which spares making a string of it. */
  private boolean isCells() {
    byte[] bytes = lines.bytes();
    for (int at = lines.start(); at < lines.end(); at++) {
      if (bytes[at] != '.' && bytes[at] != 'O' && bytes[at] != '*') {
        return false;
      }
    }
    return true;
  }

  private void readCells(Pen pen) {
    byte[] bytes = lines.bytes();
    for (int at = lines.start(); at < lines.end(); at++) {
      int symbol = bytes[at];
      boolean blank = symbol == ' ' || symbol == '\t';
      if (blank && count > 0) {
        throw new BadContent("a number stands apart in a row of cells");
      } else if (symbol >= '0' && symbol <= '9' && (count > 0 || symbol != '0')) {
        count = Pen.withDigit(count, symbol);
      } else if (symbol == '.' || symbol == ',' || (blank && blanksAreCells)) {
        pen.draw(false, Math.max(count, 1));
        count = 0;
      } else if (symbol == 'O' || ALIVE.indexOf(symbol) >= 0) {
        pen.draw(true, Math.max(count, 1));
        count = 0;
      } else if (!blank) {
        throw new BadContent("unexpected " + Text.symbol(symbol) + " in a row of cells");
      }
    }
  }

  private void watchSpacing() {
    boolean written = !lines.isBlank();
    rowsWritten += written ? 1 : 0;
    rowsTouch |= written && afterWrittenRow;
    afterWrittenRow = written;
  }

  private void endRow() {
    if (count != 0) {
      throw new BadContent("a row ends in a count");
    }
  }

  /** Prose may follow the picture, but if rows follow the prose, it was a damaged row. */
  private void readProse() throws IOException {
    BadContent damage =
        new BadContent(Text.quote(lines.text()) + " is not a row of cells", lines.number());
    do {
      if ((isRow(lines.text()) && hasLiveCell(lines.text())) || lines.text().contains("\0")) {
        throw damage;
      }
      draft.addLaterProse();
    } while (lines.next());
  }
}
