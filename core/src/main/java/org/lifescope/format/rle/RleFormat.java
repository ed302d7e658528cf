package org.lifescope.format.rle;

import static org.lifescope.format.io.Strings.DIGITS;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.Format;
import org.lifescope.format.common.FileContent;
import org.lifescope.format.common.FileFormat;
import org.lifescope.format.common.FirstLines;
import org.lifescope.format.common.PatternStart;
import org.lifescope.format.common.Pictures;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.Strings;
import org.lifescope.format.io.TextWriter;

/** Recognises RLE by its header or, failing that, by its runs, such as {@code bo$2bo$3o!}. */
public final class RleFormat extends FileFormat {

  public RleFormat() {
    super(Format.RLE, "RLE", ".rle");
  }

  @Override
  public @Nullable PatternStart findHeader(String line, int index) {
    boolean comment = FirstLines.isComment(line) && !Strings.startsWith(line, "#CXRLE");
    int column = (comment || Strings.startsWith(line, "[M2]")) ? -1 : RleHeader.find(line);
    return column < 0 ? null : new PatternStart(format, index, column, RleReader::new);
  }

  @Override
  public @Nullable PatternStart findBySymbols(FirstLines lines) {
    int rowEnd = lines.indexOf(line -> findWordWithRowEnd(line) >= 0);
    if (rowEnd >= 0) {
      return startOfRuns(lines.all(), rowEnd, findWordWithRowEnd(lines.all().get(rowEnd)));
    }
    // A single row, such as "3o", could also belong to a picture.
    int runs = lines.indexOf(line -> isRuns(line) && Strings.containsAny(line, DIGITS + "!"));
    return runs >= 0
            && (!lines.has(Pictures::resemblesRow) || lines.has(RleFormat::hasRleOnlySymbols))
        ? startOfRuns(lines.all(), runs, 0)
        : null;
  }

  @Override
  public boolean opensPattern(String line) {
    return Strings.startsWith(line, "#CXRLE")
        || super.opensPattern(line)
        || (line.contains("$") && line.endsWith("!") && isRuns(line));
  }

  @Override
  public boolean looksLikeCells(String line) {
    return isRuns(line) && Strings.containsAny(line, DIGITS + "$!");
  }

  /** RLE may have its header and all its cells on one line. */
  @Override
  public boolean hasLostLineEnds(String line) {
    return false;
  }

  @Override
  public void write(FileContent content, TextWriter out) {
    RleWriter.write(content, out);
  }

  /** Returns the start of the first word that has a live cell and ends a row with $, or -1. */
  private static int findWordWithRowEnd(String line) {
    for (int at = line.indexOf('$'); at >= 0; at = line.indexOf('$', at + 1)) {
      int cell = at - 1;
      while (cell >= 0 && (DIGITS + " ").indexOf(line.charAt(cell)) >= 0) {
        cell--;
      }
      if (cell >= 0 && "boxyzABCDEFO.".indexOf(line.charAt(cell)) < 0) {
        continue;
      }
      int start = line.lastIndexOf(' ', cell) + 1;
      String word = line.substring(start, Strings.find(line, at, " !"));
      if (Strings.containsAny(word, "oxyzAO") && !RunDecoder.hasLettersOfProse(word)) {
        return start;
      }
      at = cell < 0 ? at : Math.max(at, start + word.length() - 1);
    }
    return -1;
  }

  /** Tells whether a text is runs and nothing else, up to any closing !. */
  private static boolean isRuns(String text) {
    String runs = text.substring(0, Strings.find(text, 0, "!"));
    return Strings.containsAny(runs, "boBOA$")
        && (Strings.consistsOf(runs, DIGITS + "bo$ \t")
            || Strings.consistsOf(runs, DIGITS + "BO$ \t")
            || Strings.consistsOf(runs, DIGITS + ".A$ \t"));
  }

  private static boolean hasRleOnlySymbols(String line) {
    return isRuns(line) && Strings.containsAny(line, "bB!") && Strings.containsAny(line, DIGITS);
  }

  /** Goes back from a word of runs, over the words and then the lines that are runs too. */
  private PatternStart startOfRuns(List<String> lines, int line, int column) {
    String text = lines.get(line);
    int start = column;
    while (start > 0) {
      int earlier = text.lastIndexOf(' ', start - 2) + 1;
      String word = text.substring(earlier, start).strip();
      if (!word.isEmpty() && !belongsToRuns(word, line)) {
        return new PatternStart(format, line, start, RleReader::new);
      }
      start = earlier;
    }
    int first = line;
    for (int i = line - 1;
        i >= 0 && (lines.get(i).isEmpty() || belongsToRuns(lines.get(i), i));
        i--) {
      first = lines.get(i).isEmpty() ? first : i;
    }
    return new PatternStart(format, first, 0, RleReader::new);
  }

  /** A lone "A" is taken for the English word. A lone number is refused, as it could be either. */
  private static boolean belongsToRuns(String text, int line) {
    if (Strings.consistsOf(text, DIGITS)) {
      throw new ContentException(
          "with no header, " + Strings.quote(text) + " could be a title or a count", line + 1L);
    }
    return !text.equals("A") && !text.contains("!") && isRuns(text);
  }
}
