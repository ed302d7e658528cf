package org.lifescope.analysis.objects;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.pattern.tree.InterruptCheck;

/** Splits a pattern of few cells into groups that lie apart. */
public final class Groups {
  private Groups() {}

  /**
   * Cuts the plane into blocks of 2^{@code blockLog2} cells a side, and joins those with live cells
   * that touch, even at a corner. With blocks of one cell, the groups are the connected parts.
   */
  public static List<Pattern> of(Pattern pattern, int blockLog2) {
    Map<Position, Map<Position, Integer>> blocks = new LinkedHashMap<>();
    pattern.forEachCell(
        (x, y, state) ->
            blocks
                .computeIfAbsent(
                    new Position(x.shiftRight(blockLog2), y.shiftRight(blockLog2)),
                    unused -> new HashMap<>())
                .put(new Position(x, y), state));
    List<Pattern> groups = new ArrayList<>();
    while (!blocks.isEmpty()) {
      InterruptCheck.throwIfInterrupted();
      groups.add(takeGroup(blocks));
    }
    return groups;
  }

  private static Pattern takeGroup(Map<Position, Map<Position, Integer>> blocks) {
    PatternBuilder group = Pattern.builder();
    Deque<Position> frontier = new ArrayDeque<>(List.of(blocks.keySet().iterator().next()));
    while (!frontier.isEmpty()) {
      Position block = frontier.pop();
      Map<Position, Integer> cells = blocks.remove(block);
      if (cells != null) {
        cells.forEach((cell, state) -> group.add(cell.x(), cell.y(), state));
        for (int i = 0; i < 9; i++) {
          frontier.push(block.plus(Position.of(i % 3 - 1, i / 3 - 1)));
        }
      }
    }
    return group.build();
  }
}
