package org.lifescope.engine;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.lifescope.testing.Cell;

/** The oracle: a set of cells, stepped one generation at a time. */
final class NaiveLife {
  /** Gives the next state from nine cells, in bit {@code 3 * row + column}. */
  interface Transition {
    int next(int neighbourhood, boolean oddGeneration);
  }

  private NaiveLife() {}

  /** Returns the rule that these digits name, worked out without the code under test. */
  static Transition counting(String birth, String survival) {
    return (neighbourhood, odd) -> {
      String digits = (neighbourhood & 16) == 0 ? birth : survival;
      return digits.contains(Integer.toString(Integer.bitCount(neighbourhood & ~16))) ? 1 : 0;
    };
  }

  static Set<Cell> onPlane(Set<Cell> start, Transition rule, long from, long generations) {
    Set<Cell> cells = start;
    for (long generation = from; generation < from + generations; generation++) {
      Map<Cell, Integer> neighbourhoods = new HashMap<>();
      for (Cell cell : cells) {
        for (int bit = 0; bit < 9; bit++) {
          Cell seenFrom = new Cell(cell.x() - (bit % 3 - 1), cell.y() - (bit / 3 - 1));
          neighbourhoods.merge(seenFrom, 1 << bit, Integer::sum);
        }
      }
      boolean odd = generation % 2 != 0;
      neighbourhoods.values().removeIf(neighbourhood -> rule.next(neighbourhood, odd) == 0);
      cells = neighbourhoods.keySet();
    }
    return new HashSet<>(cells);
  }

  /** Steps a grid as the plane, after copying to the {@code rim} around it what shows there. */
  static Set<Cell> onLargeGrid(
      Set<Cell> start,
      Set<Cell> rim,
      Predicate<Cell> isInside,
      UnaryOperator<Cell> shown,
      Transition rule,
      long generations) {
    Set<Cell> cells = start;
    for (long generation = 0; generation < generations; generation++) {
      Set<Cell> seen = new HashSet<>(cells);
      for (Cell outside : rim) {
        if (cells.contains(shown.apply(outside))) {
          seen.add(outside);
        }
      }
      cells = onPlane(seen, rule, generation, 1);
      cells.removeIf(isInside.negate());
    }
    return cells;
  }

  /**
   * Steps the cells of {@code grid}. {@code shown} gives the cell seen at any position, or null for
   * a dead one.
   */
  static Set<Cell> onGrid(
      Set<Cell> start,
      Set<Cell> grid,
      UnaryOperator<Cell> shown,
      Transition rule,
      long from,
      long generations) {
    Set<Cell> cells = start;
    for (long generation = from; generation < from + generations; generation++) {
      Set<Cell> next = new HashSet<>();
      for (Cell cell : grid) {
        int neighbourhood = 0;
        for (int bit = 0; bit < 9; bit++) {
          Cell seen = shown.apply(new Cell(cell.x() + bit % 3 - 1, cell.y() + bit / 3 - 1));
          neighbourhood |= cells.contains(seen) ? 1 << bit : 0;
        }
        if (rule.next(neighbourhood, generation % 2 != 0) == 1) {
          next.add(cell);
        }
      }
      cells = next;
    }
    return cells;
  }
}
