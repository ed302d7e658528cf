package org.lifescope.session;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.lifescope.testing.Cell;

/** Conway's rule on a set of cells. */
public final class PlainLife {
  private PlainLife() {}

  public static Set<Cell> advance(Set<Cell> start, long generations) {
    Set<Cell> cells = start;
    for (long i = 0; i < generations; i++) {
      Map<Cell, Integer> around = new HashMap<>();
      for (Cell cell : cells) {
        for (int n = 0; n < 9; n++) {
          around.merge(new Cell(cell.x() + n % 3 - 1, cell.y() + n / 3 - 1), 1, Integer::sum);
        }
      }
      Set<Cell> next = new HashSet<>();
      for (Map.Entry<Cell, Integer> entry : around.entrySet()) {
        if (entry.getValue() == 3 || (entry.getValue() == 4 && cells.contains(entry.getKey()))) {
          next.add(entry.getKey());
        }
      }
      cells = next;
    }
    return cells;
  }
}
