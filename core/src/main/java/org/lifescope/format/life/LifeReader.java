package org.lifescope.format.life;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.common.FileRule;
import org.lifescope.format.common.HashLine;
import org.lifescope.format.common.Metadata;
import org.lifescope.format.common.PatternReader;
import org.lifescope.format.common.Pictures;
import org.lifescope.format.common.PlacingLines;
import org.lifescope.format.common.Positions;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.coordinates.Position;

/**
 * Reads Life 1.05, which has blocks of rows, and Life 1.06, which has a cell to a line. Each line
 * shows which it is, so a wrong version in the first line does no harm.
 */
final class LifeReader extends PatternReader {
  private static final String MAIL_SIGNATURE = "-- ";

  private final PatternBuilder builder = Pattern.builder();
  private long cells;
  private boolean cellsBegun;
  private boolean hasSignature;

  /** Whether a position has been given, and no cells yet. */
  private boolean awaitsCells;

  /** The origin of listed cells. It is null in a #P block, where programs disagree on that. */
  private @Nullable Position listOrigin = Position.ORIGIN;

  // The block of rows that is being read, and the place reached in it.
  private Position blockCorner = Position.ORIGIN;
  private boolean isBlockNear = true;
  private long column;
  private long row = -1;

  LifeReader(LineReader lines, Metadata metadata) {
    super(lines, metadata);
  }

  @Override
  public Pattern read() throws IOException {
    // Prose may follow the cells, but if cells follow the prose, it was a damaged line.
    ContentException prose = null;
    do {
      if (cellsBegun && lines.startsWith('#') && metadata.opensPattern(lines.text())) {
        metadata.noteAnotherPattern();
        break;
      } else if (lines.startsWith('#')) {
        readHashLine(HashLine.read(lines));
      } else if (!lines.isBlank() && (readCell() || readRow())) {
        cellsBegun = true;
        awaitsCells = false;
        if (prose != null) {
          throw prose;
        }
      } else if (cellsBegun && lines.verbatim().equals(MAIL_SIGNATURE)) {
        break;
      } else if (!lines.isBlank()) {
        prose = prose != null ? prose : notCells();
        if (!cellsBegun || awaitsCells || !isProse(lines.text())) {
          throw prose;
        }
        metadata.addProseBelow();
      }
    } while (!(cellsBegun && lines.closesBlock()) && lines.next());
    metadata.addRemainingProse();
    return builder.build();
  }

  private static boolean isProse(String line) {
    if (Pictures.isRow(line) || (line.length() > 2 && !Pictures.isProse(line))) {
      return false;
    }
    return line.startsWith("--") || !Strings.containsAny(line.substring(0, 1), "0123456789+-.*\0");
  }

  private ContentException notCells() {
    return new ContentException(
        Strings.quote(lines.text()) + " is neither a cell's x and y nor a row of . and *",
        lines.number());
  }

  @Override
  public void readHashLine(HashLine line) {
    if (line.is("P")) {
      readBlockStart(line);
    } else if (line.tag().startsWith("P") && Strings.integer(line.text().substring(2)) != null) {
      throw new ContentException(
          "the position in " + Strings.quote(line.text()) + " has only one number");
    } else if (line.is("R") && PlacingLines.givesCorner(line)) {
      readRelativeStart(line);
    } else if ((line.is("R") || line.is("A")) && line.value().isEmpty()) {
      listOrigin = Position.ORIGIN;
    } else if (line.is("R") || (line.is("U") && FileRule.isMeantAsRule(line.value()))) {
      metadata.setRule(FileRule.parse(line.value()));
    } else if (line.is("N") && line.value().isEmpty()) {
      metadata.setRule(FileRule.LIFE);
    } else if (line.is("G") && Strings.integer(line.value()) != null) {
      metadata.setGeneration(line.value());
    } else if (line.is("D")) {
      metadata.addLabelledComment(line.comment());
    } else if (Strings.startsWith(line.tag(), "Life")) {
      hasSignature = true;
    } else {
      metadata.addHashComment(line);
    }
  }

  private void readBlockStart(HashLine line) {
    awaitsCells = true;
    if (!line.value().isEmpty()) {
      Position corner = Positions.require(line.value());
      startBlock(corner);
      listOrigin = corner.equals(Position.ORIGIN) ? corner : null;
    }
  }

  /** In Xlife, #R x y moves the cells that follow. Below a #Life line, #R is for the rule. */
  private void readRelativeStart(HashLine line) {
    if (hasSignature) {
      throw new ContentException(PlacingLines.misplaced(line.text()));
    }
    Position corner = Positions.require(line.value());
    startBlock(corner);
    listOrigin = corner;
    awaitsCells = true;
  }

  private void startBlock(Position corner) {
    blockCorner = corner;
    isBlockNear = Positions.anchorOf(corner).equals(Position.ORIGIN);
    row = -1;
  }

  private boolean readRow() {
    char[] chars = lines.chars();
    for (int at = lines.start(); at < lines.end(); at++) {
      if (".*Oo".indexOf(chars[at]) < 0) {
        return false;
      }
    }
    if (!lines.isContinuation()) {
      column = 0;
      row++;
    }
    for (int at = lines.start(); at < lines.end(); at++, column++) {
      if (chars[at] != '.') {
        addBlockCell();
      }
    }
    return true;
  }

  /** Keeps to longs where it can, since big numbers would add half to a large file's time. */
  private void addBlockCell() {
    countCell();
    if (isBlockNear) {
      builder.add(blockCorner.x().longValue() + column, blockCorner.y().longValue() + row);
    } else {
      add(blockCorner.plus(Position.of(column, row)));
    }
  }

  private boolean readCell() {
    if (lines.startsWith('.') || lines.startsWith('*') || lines.isContinuation()) {
      return false;
    }
    Position cell = Positions.parse(lines.text());
    if (cell == null) {
      return false;
    }
    if (listOrigin == null) {
      throw new ContentException(
          "a cell's x and y follow a #P line, which places only rows of . and *");
    }
    countCell();
    add(listOrigin.plus(cell));
    return true;
  }

  private void countCell() {
    FileLimits.checkReadable(++cells, FileLimits.LISTED_CELLS, "cells for this format");
  }

  private void add(Position cell) {
    builder.add(cell.x(), cell.y());
  }
}
