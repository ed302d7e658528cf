package org.lifescope.format;

import java.io.IOException;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;

/**
 * Reads Life 1.05, which has blocks of rows, and Life 1.06, which has a cell to a line. Each line
 * shows which it is, so a wrong version in the first line does no harm.
 */
final class LifeReader implements FormatReader {
  private static final String MAIL_SIGNATURE = "-- ";

  private final Lines lines;
  private final Draft draft;
  private final PatternBuilder near = Pattern.builder();
  private final Map<Corner, PatternBuilder> farByAnchor = new HashMap<>();
  private long cells;
  private boolean begun;
  private boolean signed;

  /** Whether a position has been given, and no cells yet. */
  private boolean awaitsCells;

  /** What listed cells count from. It is null in a #P block, where programs disagree on that. */
  private @Nullable Corner listOrigin = Corner.ORIGIN;

  // The block of rows that is being read.
  private PatternBuilder block = near;
  private long left;
  private long x;
  private long y = -1;

  LifeReader(Lines lines, Draft draft) {
    this.lines = lines;
    this.draft = draft;
  }

  @Override
  public Pattern read() throws IOException {
    BadContent prose = null;
    do {
      if (begun && lines.startsWith('#') && Detector.opensPattern(lines.text())) {
        draft.noteAnotherPattern();
        break;
      } else if (lines.startsWith('#')) {
        readHashLine(HashLine.read(lines));
      } else if (!lines.isBlank() && (readCell() || readRow())) {
        begun = true;
        awaitsCells = false;
        if (prose != null) {
          throw prose;
        }
      } else if (begun && lines.verbatim().equals(MAIL_SIGNATURE)) {
        break;
      } else if (!lines.isBlank()) {
        prose = prose != null ? prose : notCells();
        if (!begun || awaitsCells || !isProse(lines.text())) {
          throw prose;
        }
        draft.addLaterProse();
      }
    } while (!(begun && lines.closesBlock()) && lines.next());
    draft.addRemainingProse();
    Pattern pattern = near.build();
    for (Map.Entry<Corner, PatternBuilder> far : farByAnchor.entrySet()) {
      InterruptibleStream.checkInterrupt();
      pattern = pattern.union(far.getValue().build().translate(far.getKey().x(), far.getKey().y()));
    }
    return pattern;
  }

  private static boolean isProse(String line) {
    if (PlaintextReader.isRow(line) || (line.length() > 2 && !PlaintextReader.isProse(line))) {
      return false;
    }
    return line.startsWith("--") || !Text.containsAny(line.substring(0, 1), "0123456789+-.*\0");
  }

  private BadContent notCells() {
    return new BadContent(
        Text.quote(lines.text()) + " is neither a cell's x and y nor a row of . and *",
        lines.number());
  }

  @Override
  public void readHashLine(HashLine line) {
    if (line.is("P")) {
      readBlockStart(line);
    } else if (line.tag().startsWith("P") && Text.integer(line.text().substring(2)) != null) {
      throw new BadContent("the position in " + Text.quote(line.text()) + " has only one number");
    } else if (line.is("R") && PlacingLines.givesCorner(line)) {
      readRelativeStart(line);
    } else if ((line.is("R") || line.is("A")) && line.value().isEmpty()) {
      listOrigin = Corner.ORIGIN;
    } else if (line.is("R") || (line.is("U") && FileRule.isMeantAsRule(line.value()))) {
      draft.setRule(FileRule.parse(line.value()));
    } else if (line.is("N") && line.value().isEmpty()) {
      draft.setRule(FileRule.LIFE);
    } else if (line.is("G") && Text.integer(line.value()) != null) {
      draft.setGeneration(line.value());
    } else if (line.is("D")) {
      draft.addLabelled(line.comment());
    } else if (Text.startsWith(line.tag(), "Life")) {
      signed = true;
    } else {
      draft.addRemark(line);
    }
  }

  private void readBlockStart(HashLine line) {
    awaitsCells = true;
    if (!line.value().isEmpty()) {
      Corner corner = Corner.require(line.value());
      startBlock(corner);
      listOrigin = corner.equals(Corner.ORIGIN) ? corner : null;
    }
  }

  /** In Xlife, #R x y moves the cells that follow. Below a #Life line, #R is for the rule. */
  private void readRelativeStart(HashLine line) {
    if (signed) {
      throw new BadContent(PlacingLines.misplaced(line.text()));
    }
    Corner corner = Corner.require(line.value());
    startBlock(corner);
    listOrigin = corner;
    awaitsCells = true;
  }

  private void startBlock(Corner corner) {
    Corner anchor = corner.anchor();
    block = builderAt(anchor);
    left = offset(corner.x(), anchor.x());
    y = offset(corner.y(), anchor.y()) - 1;
  }

  private boolean readRow() {
    byte[] bytes = lines.bytes();
    for (int at = lines.start(); at < lines.end(); at++) {
      if (".*Oo".indexOf(bytes[at]) < 0) {
        return false;
      }
    }
    if (!lines.isContinuation()) {
      x = left;
      y++;
    }
    for (int at = lines.start(); at < lines.end(); at++, x++) {
      if (bytes[at] != '.') {
        add(block, x, y);
      }
    }
    return true;
  }

  private boolean readCell() {
    if (lines.startsWith('.') || lines.startsWith('*') || lines.isContinuation()) {
      return false;
    }
    Corner cell = Corner.parse(lines.text());
    if (cell == null) {
      return false;
    }
    if (listOrigin == null) {
      throw new BadContent("a cell's x and y follow a #P line, which places only rows of . and *");
    }
    if (listOrigin.x().signum() != 0 || listOrigin.y().signum() != 0) {
      cell = new Corner(cell.x().add(listOrigin.x()), cell.y().add(listOrigin.y()));
    }
    if (Math.max(cell.x().bitLength(), cell.y().bitLength()) < Long.SIZE) {
      add(near, cell.x().longValue(), cell.y().longValue());
    } else {
      Corner anchor = cell.anchor();
      add(builderAt(anchor), offset(cell.x(), anchor.x()), offset(cell.y(), anchor.y()));
    }
    return true;
  }

  private PatternBuilder builderAt(Corner anchor) {
    return farByAnchor.computeIfAbsent(anchor, key -> Pattern.builder());
  }

  private static long offset(BigInteger coordinate, BigInteger anchor) {
    return coordinate.subtract(anchor).longValueExact();
  }

  private void add(PatternBuilder builder, long cellX, long cellY) {
    if (++cells > FileLimits.LISTED_CELLS) {
      throw FileLimits.tooLargeToRead(
          FileLimits.grouped(FileLimits.LISTED_CELLS) + " cells for this format");
    }
    builder.add(cellX, cellY);
  }
}
