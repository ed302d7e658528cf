package org.lifescope.format.common;

import static org.lifescope.format.io.Strings.BLANKS;
import static org.lifescope.format.io.Strings.DIGITS;

import java.util.List;
import org.lifescope.format.io.Strings;

/** Tells a picture, which is rows with a symbol for each cell, from the prose around it. */
public final class Pictures {
  public static final String ALIVE = "Oo*Xx@";

  private static final String SYMBOLS = ALIVE + ".," + DIGITS + BLANKS;

  private Pictures() {}

  /** A row may have counts, as in ".2O", but does not end in one. */
  public static boolean isRow(String line) {
    return Strings.consistsOf(line, SYMBOLS)
        && Strings.containsAny(line, ALIVE + ".")
        && !Character.isDigit(line.charAt(line.length() - 1));
  }

  /** Also accepts a row drawn with #, so that the reader can refuse that symbol by name. */
  public static boolean resemblesRow(String line) {
    return isRow(line) || Strings.consistsOf(line, "#.");
  }

  /** Tells words from a row that has a fault in it: under half of their characters are cells. */
  public static boolean isProse(String line) {
    int cells = 0;
    for (int i = 0; i < line.length(); i++) {
      cells += ".O*".indexOf(line.charAt(i)) >= 0 ? 1 : 0;
    }
    return !line.isEmpty() && !isRow(line) && 2 * cells < line.length();
  }

  /**
   * Returns the index of a picture's first row, or -1. Among prose, one row could be an ornament,
   * so it takes two, with a live cell and a dot or an O.
   */
  public static int firstRow(FirstLines lines) {
    int firstRow = lines.indexOf(Pictures::resemblesRow);
    if (firstRow < 0
        || !lines.has(Pictures::isProse)
        || lines.all().stream().anyMatch(line -> line.startsWith("!"))) {
      return firstRow;
    }
    List<String> rows =
        lines.all().stream()
            .skip(firstRow)
            .filter(line -> !line.isEmpty())
            .takeWhile(Pictures::isRow)
            .toList();
    String cells = String.join("", rows);
    boolean hasCells = Strings.containsAny(cells, ".O") && Strings.containsAny(cells, ALIVE);
    return rows.size() >= 2 && hasCells ? firstRow : -1;
  }

  /** Tells whether a #P line makes the picture a block of Life 1.05. */
  public static boolean isPlacedAsBlock(FirstLines lines) {
    return lines.all().stream().anyMatch(line -> (line + " ").startsWith("#P "));
  }
}
