package org.lifescope.engine;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.lifescope.testing.Cell;

/** The oracle for many states: a map of cells, stepped one generation at a time. */
final class NaiveStates {
  private NaiveStates() {}

  static Map<Cell, Integer> onPlane(
      Map<Cell, Integer> start, ToIntFunction<int[]> rule, int generations) {
    Map<Cell, Integer> cells = start;
    for (int generation = 0; generation < generations; generation++) {
      Set<Cell> near = new HashSet<>();
      cells.keySet().forEach(cell -> IntStream.range(0, 9).forEach(i -> near.add(beside(cell, i))));
      cells = next(cells, near, UnaryOperator.identity(), rule);
    }
    return cells;
  }

  /** Steps a rectangle around the origin, which is a torus or else has nothing beyond its edges. */
  static Map<Cell, Integer> onGrid(
      Map<Cell, Integer> start,
      int width,
      int height,
      boolean wraps,
      ToIntFunction<int[]> rule,
      int generations) {
    Set<Cell> grid = new HashSet<>();
    IntStream.range(0, width * height)
        .forEach(i -> grid.add(new Cell(i % width - width / 2, i / width - height / 2)));
    UnaryOperator<Cell> shown =
        cell ->
            wraps
                ? new Cell(
                    Math.floorMod(cell.x() + width / 2, width) - width / 2,
                    Math.floorMod(cell.y() + height / 2, height) - height / 2)
                : cell;
    Map<Cell, Integer> cells = start;
    for (int generation = 0; generation < generations; generation++) {
      cells = next(cells, grid, shown, rule);
    }
    return cells;
  }

  private static Map<Cell, Integer> next(
      Map<Cell, Integer> cells,
      Set<Cell> where,
      UnaryOperator<Cell> shown,
      ToIntFunction<int[]> rule) {
    Map<Cell, Integer> next = new HashMap<>();
    for (Cell cell : where) {
      int[] around = new int[9];
      Arrays.setAll(around, i -> cells.getOrDefault(shown.apply(beside(cell, i)), 0));
      next.put(cell, rule.applyAsInt(around));
    }
    next.values().removeIf(state -> state == 0);
    return next;
  }

  private static Cell beside(Cell cell, int index) {
    return new Cell(cell.x() + index % 3 - 1, cell.y() + index / 3 - 1);
  }
}
