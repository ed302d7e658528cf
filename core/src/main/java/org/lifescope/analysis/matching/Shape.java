package org.lifescope.analysis.matching;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;

/** One phase of a needle in one orientation, with the top-left corner of its bounds at (0, 0). */
public final class Shape {
  /** A cell and the state that it must have. */
  record CellState(int x, int y, int state) {}

  /** Turns the needle as it was given into this orientation. */
  public final Symmetry symmetry;

  final int width;
  final int height;

  /** Row by row from the top, so that the first is in row 0. */
  final List<CellState> live = new ArrayList<>();

  /** The dead cells that touch a live one, even at a corner. */
  final List<CellState> rim;

  public Shape(Pattern atOrigin, Symmetry symmetry) {
    this.symmetry = symmetry;
    width = atOrigin.bounds().width().intValueExact();
    height = atOrigin.bounds().height().intValueExact();
    atOrigin.forEachCell(
        (x, y, state) -> live.add(new CellState(x.intValue(), y.intValue(), state)));
    live.sort(Comparator.comparingInt(CellState::y).thenComparingInt(CellState::x));
    Set<CellState> touching = new LinkedHashSet<>();
    for (CellState cell : live) {
      for (int i = 0; i < 9; i++) {
        touching.add(new CellState(cell.x + i % 3 - 1, cell.y + i / 3 - 1, 0));
      }
    }
    live.forEach(cell -> touching.remove(new CellState(cell.x, cell.y, 0)));
    rim = List.copyOf(touching);
  }

  public int extent() {
    return Math.max(width, height);
  }
}
