package org.lifescope.format;

import static org.lifescope.format.Text.DIGITS;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.Detector.Start;

/** Tells the format of a text that has no header, from the look of its first lines. */
final class Headerless {

  private final List<String> lines;

  Headerless(List<String> lines) {
    this.lines = lines;
  }

  @Nullable Start detect() {
    int octet = first(line -> line.contains("$") && Text.consistsOf(line, ".*$"));
    if (octet >= 0 && first(Detector::isMacrocellNode) > octet) {
      return new Start(Format.MACROCELL, octet, 0);
    }
    Start placed = placedCells();
    if (placed != null) {
      return placed;
    }
    int rowEnd = first(line -> rowEndIn(line) >= 0);
    if (rowEnd >= 0) {
      return rle(rowEnd, rowEndIn(lines.get(rowEnd)));
    }
    int row = first(line -> PlaintextReader.isRow(line) || Text.consistsOf(line, "#."));
    int runs = first(line -> isRuns(line) && Text.containsAny(line, DIGITS + "!"));
    if (runs >= 0 && (row < 0 || first(Headerless::hasRleOnlySymbols) >= 0)) {
      return rle(runs, 0);
    }
    if (row >= 0 && isPicture(row)) {
      return picture(row);
    }
    int cell = first(Headerless::isListedCell);
    if (cell >= 0 && isMostlyCells()) {
      return new Start(Format.LIFE_106, cell, 0);
    }
    int code = first(ApgcodeReader::hasCode);
    return code >= 0 ? new Start(Format.APGCODE, code, 0) : null;
  }

  /** Returns the first line that passes a test and is no comment or blank, or -1. */
  private int first(Predicate<String> test) {
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!line.isEmpty() && !Detector.isComment(line) && test.test(line)) {
        return i;
      }
    }
    return -1;
  }

  /** Returns the start of the first word that has a $ after a live cell, or -1. */
  private static int rowEndIn(String line) {
    for (int at = line.indexOf('$'); at >= 0; at = line.indexOf('$', at + 1)) {
      int cell = at - 1;
      while (cell >= 0 && (DIGITS + " ").indexOf(line.charAt(cell)) >= 0) {
        cell--;
      }
      int start = line.lastIndexOf(' ', cell) + 1;
      String word = line.substring(start, Text.find(line, at, " !"));
      boolean afterCell = cell < 0 || "boxyzABCDEFO.".indexOf(line.charAt(cell)) >= 0;
      if (afterCell && Text.containsAny(word, "oxyzAO") && !hasWordLetters(word)) {
        return start;
      }
      if (cell < 0 || !afterCell) {
        continue;
      }
      at = Math.max(at, start + word.length() - 1);
    }
    return -1;
  }

  /** Tells whether it has several of the letters that no RLE uses. One could be damage. */
  static boolean hasWordLetters(String word) {
    String letters = "acdefghijklmn";
    return Text.find(word, Text.find(word, 0, letters) + 1, letters) < word.length();
  }

  /** Tells whether a text is runs and nothing else, up to any closing !. */
  private static boolean isRuns(String text) {
    String runs = text.substring(0, Text.find(text, 0, "!"));
    return Text.containsAny(runs, "boBOA$")
        && (Text.consistsOf(runs, DIGITS + "bo$ \t")
            || Text.consistsOf(runs, DIGITS + "BO$ \t")
            || Text.consistsOf(runs, DIGITS + ".A$ \t"));
  }

  /** Tells whether a line is several rows of runs and a closing !. */
  static boolean isWholeRle(String line) {
    return line.contains("$") && line.endsWith("!") && isRuns(line);
  }

  private static boolean hasRleOnlySymbols(String line) {
    return isRuns(line) && Text.containsAny(line, "bB!") && Text.containsAny(line, DIGITS);
  }

  /** Starts an RLE at a word, or earlier if runs lead up to that word. */
  private Start rle(int line, int column) {
    String text = lines.get(line);
    int start = column;
    while (start > 0) {
      int earlier = text.lastIndexOf(' ', start - 2) + 1;
      String word = text.substring(earlier, start).strip();
      if (!word.isEmpty() && !continuesRuns(word, line)) {
        return new Start(Format.RLE, line, start);
      }
      start = earlier;
    }
    int first = line;
    for (int i = line - 1;
        i >= 0 && (lines.get(i).isEmpty() || continuesRuns(lines.get(i), i));
        i--) {
      first = lines.get(i).isEmpty() ? first : i;
    }
    return new Start(Format.RLE, first, 0);
  }

  private static boolean continuesRuns(String text, int line) {
    if (Text.consistsOf(text, DIGITS)) {
      throw new BadContent(
          "with no header, " + Text.quote(text) + " could be a title or a count", line + 1L);
    }
    return !text.equals("A") && !text.contains("!") && isRuns(text);
  }

  /** Among prose, it takes two rows with a dot and a live cell to be more than an ornament. */
  private boolean isPicture(int firstRow) {
    if (first(PlaintextReader::isProse) < 0
        || lines.stream().anyMatch(line -> line.startsWith("!"))) {
      return true;
    }
    int rows = 0;
    boolean dot = false;
    boolean live = false;
    for (String line : lines.subList(firstRow, lines.size())) {
      if (!line.isEmpty() && !PlaintextReader.isRow(line)) {
        break;
      }
      rows += line.isEmpty() ? 0 : 1;
      dot |= line.contains(".") || line.contains("O");
      live |= PlaintextReader.hasLiveCell(line);
    }
    return rows >= 2 && dot && live;
  }

  /** Finds Life 1.05 or 1.06 by a line such as "#P 3 4" or "#R" and the cells right below it. */
  private @Nullable Start placedCells() {
    boolean block = false;
    boolean list = false;
    for (String line : lines) {
      if (line.startsWith("#")) {
        HashLine hash = HashLine.of(line);
        block |= startsBlock(hash);
        list |= hash.is("A") ? hash.value().isEmpty() : hash.is("R") && isPlaceOnly(hash);
      } else if ((block && isLifeRow(line)) || ((block || list) && isListedCell(line))) {
        int start = first(other -> isLifeRow(other) || isListedCell(other));
        return new Start(isLifeRow(line) ? Format.LIFE_105 : Format.LIFE_106, start, 0);
      } else if (!line.isEmpty()) {
        block = false;
        list = false;
      }
    }
    return null;
  }

  private static boolean startsBlock(HashLine line) {
    return line.is("P") && isPlaceOnly(line);
  }

  private static boolean isPlaceOnly(HashLine line) {
    return line.value().isEmpty() || PlacingLines.givesCorner(line);
  }

  private static boolean isLifeRow(String line) {
    return Text.consistsOf(line, ".*Oo") && Text.containsAny(line, ".*O");
  }

  private static boolean isListedCell(String line) {
    return Text.consistsOf(line, DIGITS + "+- \t") && Corner.parse(line) != null;
  }

  /** Tells whether a line would be cells in some format. */
  static boolean looksLikeCells(String line) {
    return isListedCell(line)
        || (!line.isEmpty() && PlaintextReader.isRow(line))
        || (isRuns(line) && Text.containsAny(line, DIGITS + "$!"));
  }

  private Start picture(int firstRow) {
    if (lines.stream().anyMatch(line -> (line + " ").startsWith("#P "))) {
      return new Start(Format.LIFE_105, firstRow, 0);
    }
    boolean dotless = first(line -> PlaintextReader.isRow(line) && line.contains(".")) < 0;
    return new Start(Format.PLAINTEXT, 0, 0, dotless);
  }

  private boolean isMostlyCells() {
    long balance = 0;
    for (String line : lines) {
      if (!line.isEmpty() && !Detector.isComment(line)) {
        balance += Corner.parse(line) != null ? 1 : -1;
      }
    }
    return balance > 0;
  }
}
