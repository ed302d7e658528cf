package org.lifescope.testing;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;

/** A live cell. Sets of these are the plain model that patterns are checked against. */
public record Cell(long x, long y) {
  public static Set<Cell> setOf(Pattern pattern) {
    Set<Cell> cells = new HashSet<>();
    pattern.forEachCell(
        (x, y, state) -> cells.add(new Cell(x.longValueExact(), y.longValueExact())));
    return cells;
  }

  public static Pattern patternOf(Set<Cell> cells) {
    PatternBuilder builder = Pattern.builder();
    cells.forEach(cell -> builder.add(cell.x, cell.y));
    return builder.build();
  }

  /** Reads rows in which O is alive, with the top-left corner at (0, 0). */
  public static Pattern picture(String... rows) {
    PatternBuilder builder = Pattern.builder();
    for (int y = 0; y < rows.length; y++) {
      for (int x = rows[y].indexOf('O'); x >= 0; x = rows[y].indexOf('O', x + 1)) {
        builder.add(x, y);
      }
    }
    return builder.build();
  }

  /** Fills about a third of a rectangle. */
  public static Set<Cell> soup(Random random, long left, long top, int width, int height) {
    Set<Cell> cells = new HashSet<>();
    for (int i = 0; i < width * height; i++) {
      if (random.nextInt(8) < 3) {
        cells.add(new Cell(left + i % width, top + i / width));
      }
    }
    return cells;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(x * 1_000_003 + y);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Cell cell && x == cell.x && y == cell.y;
  }
}
