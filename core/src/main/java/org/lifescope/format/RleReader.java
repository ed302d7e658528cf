package org.lifescope.format;

import java.io.IOException;
import java.math.BigInteger;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.rule.Grid;

/** Reads run-length encoding, with Golly's extension for position and generation. */
final class RleReader implements FormatReader {
  private final Lines lines;
  private final Draft draft;
  private final RleHeader header;
  private final StatedCorner statedCorner;

  RleReader(Lines lines, Draft draft) {
    this.lines = lines;
    this.draft = draft;
    this.header = new RleHeader(draft);
    this.statedCorner = new StatedCorner(draft);
  }

  @Override
  public Pattern read() throws IOException {
    boolean hasCells = readUpToCells();
    Grid grid = draft.rule().rule().grid();
    statedCorner.take(header.finish());
    Corner corner = statedCorner.beginCells(defaultCorner(grid));
    Pen pen = new Pen(corner);
    RleCells cells = new RleCells(pen, draft);
    boolean closed = hasCells && readCells(cells, pen);
    boolean danglingCount = cells.finish();
    if (!closed) {
      checkWhole(pen, danglingCount);
    }
    draft.addRemainingProse();
    return grid.isBounded() ? clip(pen.finish(), corner, grid) : pen.finish();
  }

  /** Reads comments and the header, and tells whether anything follows them. */
  private boolean readUpToCells() throws IOException {
    do {
      if (lines.startsWith('#')) {
        readHashLine(HashLine.read(lines));
      } else if (lines.startsWith('!') && header.width() > 0 && lines.text().length() > 1) {
        draft.addExclaimed();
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
    if (!statedCorner.read(line)) {
      draft.addRuleOrRemark(line);
    }
  }

  /** Tells whether the cells ended with a !. */
  private boolean readCells(RleCells cells, Pen pen) throws IOException {
    long height = header.height();
    do {
      if (lines.startsWith('#')) {
        draft.addProse();
        continue;
      }
      if (height > 0 && pen.rows() == height && isProse(lines.text())) {
        draft.addAfterword(lines.text());
        return false;
      }
      int bang = cells.decode(lines.bytes(), lines.start(), lines.end());
      if (bang >= 0) {
        lines.skip(bang + 1 - lines.start());
        if (!lines.isBlank()) {
          draft.addAfterword(lines.text().strip());
        }
        return true;
      }
    } while (!lines.closesBlock() && lines.next());
    return false;
  }

  private static boolean isProse(String line) {
    return !line.contains("$")
        && Headerless.hasWordLetters(line.substring(0, Text.find(line, 0, "!")));
  }

  /** Without its closing !, only the header can tell whether a pattern is all there. */
  private void checkWhole(Pen pen, boolean danglingCount) {
    if (danglingCount) {
      throw new BadContent("the file is cut short: it ends in a count");
    }
    if (pen.rows() == 0) {
      throw new BadContent("the file is cut short: no cells follow the header");
    }
    checkAll(pen.rows(), header.height(), "rows");
    checkAll(pen.columns(), header.width(), "columns");
    draft.note("the closing ! is missing, so the end of the pattern may have been cut off");
  }

  private static void checkAll(long found, long stated, String what) {
    if (found < stated) {
      throw new BadContent(
          "the file is cut short: it has no closing !, and "
              + found
              + " of its "
              + stated
              + " "
              + what);
    }
  }

  private Corner defaultCorner(Grid grid) {
    boolean fits =
        grid.isBounded()
            && fits(header.width(), grid.width())
            && fits(header.height(), grid.height());
    return fits
        ? Corner.of(-(header.width() / 2), -(header.height() / 2))
        : Corner.of(grid.left(), grid.top());
  }

  private static boolean fits(long size, long gridSize) {
    return size > 0 && (gridSize == 0 || size <= gridSize);
  }

  /** Drops the columns and rows that are more than the grid has. */
  private Pattern clip(Pattern pattern, Corner corner, Grid grid) {
    Pattern kept =
        pattern.crop(new Box(corner.x(), corner.y(), reach(grid.width()), reach(grid.height())));
    if (!kept.equals(pattern)) {
      draft.noteLoss("the pattern is larger than its grid, and the cells beyond it were dropped");
    }
    return kept;
  }

  private static BigInteger reach(long gridSize) {
    return BigInteger.valueOf(gridSize == 0 ? 1L << FileLimits.FLAT_SIDE_LOG2 : gridSize);
  }
}
