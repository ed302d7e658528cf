package org.lifescope.format.life;

import static org.lifescope.format.io.Strings.BLANKS;
import static org.lifescope.format.io.Strings.DIGITS;

import org.jspecify.annotations.Nullable;
import org.lifescope.format.Format;
import org.lifescope.format.common.FileContent;
import org.lifescope.format.common.FileFormat;
import org.lifescope.format.common.FirstLines;
import org.lifescope.format.common.HashLine;
import org.lifescope.format.common.PatternStart;
import org.lifescope.format.common.Pictures;
import org.lifescope.format.common.PlacingLines;
import org.lifescope.format.common.Positions;
import org.lifescope.format.io.Strings;
import org.lifescope.format.io.TextWriter;

/** Recognises Life 1.05 and 1.06 by "#Life" or, failing that, by placed rows or listed cells. */
public final class LifeFormat extends FileFormat {

  public LifeFormat() {
    super(Format.LIFE_106, "Life 1.05 or 1.06", ".lif", ".life", ".l");
  }

  @Override
  public @Nullable PatternStart findHeader(String line, int index) {
    boolean hasSignature =
        Strings.startsWith(line, "#Life")
            && line.startsWith("1.0", Strings.skip(line, "#Life".length(), BLANKS));
    return hasSignature
        ? startAt(index, line.contains("1.06") ? Format.LIFE_106 : Format.LIFE_105)
        : null;
  }

  /** Looks for a line such as "#P 3 4" or "#R" with cells right below it. */
  @Override
  public @Nullable PatternStart findByLayout(FirstLines lines) {
    boolean block = false;
    boolean list = false;
    for (String line : lines.all()) {
      if (line.startsWith("#")) {
        HashLine hash = HashLine.of(line);
        boolean places = hash.value().isEmpty() || PlacingLines.givesCorner(hash);
        block |= places && hash.is("P");
        list |= places && (hash.is("R") || hash.is("A"));
      } else if ((block && isRow(line)) || ((block || list) && isListedCell(line))) {
        int start = lines.indexOf(other -> isRow(other) || isListedCell(other));
        return startAt(start, isRow(line) ? Format.LIFE_105 : Format.LIFE_106);
      } else if (!line.isEmpty()) {
        block = false;
        list = false;
      }
    }
    return null;
  }

  @Override
  public @Nullable PatternStart findBySymbols(FirstLines lines) {
    int row = Pictures.isPlacedAsBlock(lines) ? Pictures.firstRow(lines) : -1;
    if (row >= 0) {
      return startAt(row, Format.LIFE_105);
    }
    int cell = lines.indexOf(LifeFormat::isListedCell);
    return cell >= 0 && isMostlyCells(lines) ? startAt(cell, Format.LIFE_106) : null;
  }

  @Override
  public boolean looksLikeCells(String line) {
    return isListedCell(line);
  }

  @Override
  public boolean hasLostLineEnds(String line) {
    int version = line.indexOf("1.06");
    return (version >= 0 && findHeader(line, 0) != null)
        ? Strings.containsAny(line.substring(version + "1.06".length()), DIGITS)
        : super.hasLostLineEnds(line);
  }

  @Override
  public void write(FileContent content, TextWriter out) {
    Life106Writer.write(content.universe(), content.description(), out);
  }

  private static PatternStart startAt(int line, Format version) {
    return new PatternStart(version, line, 0, LifeReader::new);
  }

  private static boolean isRow(String line) {
    return Strings.consistsOf(line, ".*Oo") && Strings.containsAny(line, ".*O");
  }

  private static boolean isListedCell(String line) {
    return Strings.consistsOf(line, DIGITS + "+- \t") && Positions.parse(line) != null;
  }

  private static boolean isMostlyCells(FirstLines lines) {
    long balance = 0;
    for (String line : lines.all()) {
      if (!line.isEmpty() && !FirstLines.isComment(line)) {
        balance += Positions.parse(line) != null ? 1 : -1;
      }
    }
    return balance > 0;
  }
}
