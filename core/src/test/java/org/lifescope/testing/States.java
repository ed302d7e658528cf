package org.lifescope.testing;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;

/** Maps from live cells to their states: the plain model of a pattern of many states. */
public final class States {
  private States() {}

  public static Map<Cell, Integer> mapOf(Pattern pattern) {
    Map<Cell, Integer> cells = new HashMap<>();
    pattern.forEachCell(
        (x, y, state) -> cells.put(new Cell(x.longValueExact(), y.longValueExact()), state));
    return cells;
  }

  public static Pattern toPattern(Map<Cell, Integer> cells) {
    PatternBuilder builder = Pattern.builder();
    cells.forEach((cell, state) -> builder.add(cell.x(), cell.y(), state));
    return builder.build();
  }

  /**
   * Fills about half of a square, a third of that with state 1 and the rest with any live state.
   */
  public static Map<Cell, Integer> soup(Random random, long left, long top, int side, int states) {
    Map<Cell, Integer> cells = new HashMap<>();
    for (int i = 0; i < side * side; i++) {
      if (random.nextBoolean()) {
        cells.put(
            new Cell(left + i % side, top + i / side),
            random.nextInt(3) == 0 ? 1 : 1 + random.nextInt(states - 1));
      }
    }
    return cells;
  }
}
