package org.lifescope.engine.bounded;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.rule.Grid;

/**
 * How a finite grid's edges are joined. A <i>ghost</i> is a cell just outside the grid, which shows
 * the state of one inside. Places count from the grid's top-left cell.
 */
final class Seams {
  private final Grid grid;
  private final long width;
  private final long height;

  Seams(Grid grid) {
    this.grid = grid;
    width = grid.width();
    height = grid.height();
  }

  /** Returns the cell that a ghost shows, or null if it is always dead. */
  @Nullable SquareIndex sourceOf(long u, long v) {
    boolean beside = u < 0 || u >= width;
    boolean beyond = v < 0 || v >= height;
    return switch (grid.topology()) {
      case PLANE -> null;
      case TORUS ->
          wrap(
              beyond ? u + (v < 0 ? -grid.shiftX() : grid.shiftX()) : u,
              beside ? v + (u < 0 ? -grid.shiftY() : grid.shiftY()) : v);
      case KLEIN_TOP_BOTTOM -> wrap(beyond ? width - 1 - grid.shiftX() - u : u, v);
      case KLEIN_LEFT_RIGHT -> wrap(u, beside ? height - 1 - grid.shiftY() - v : v);
      case CROSS_SURFACE ->
          beside && beyond
              ? nearest(u, v)
              : wrap(beyond ? width - 1 - u : u, beside ? height - 1 - v : v);
      case SPHERE -> beside && beyond ? nearest(u, v) : nearest(v, u);
    };
  }

  /** Returns the ghosts that show a cell on the edge, some perhaps twice. */
  List<SquareIndex> ghostsOf(SquareIndex cell) {
    List<SquareIndex> candidates = new ArrayList<>();
    // A seam joins both ways, so a ghost of this cell adjoins the cell that its own ghost shows.
    for (SquareIndex ghost : ghostsBeside(cell)) {
      SquareIndex across = sourceOf(ghost.column(), ghost.row());
      if (across != null) {
        candidates.addAll(ghostsBeside(across));
      }
    }
    for (int corner = 0; corner < 4; corner++) {
      candidates.add(new SquareIndex(corner % 2 == 0 ? -1 : width, corner < 2 ? -1 : height));
    }
    candidates.removeIf(ghost -> !cell.equals(sourceOf(ghost.column(), ghost.row())));
    return candidates;
  }

  private List<SquareIndex> ghostsBeside(SquareIndex cell) {
    long u = cell.column();
    long v = cell.row();
    List<SquareIndex> around =
        new ArrayList<>(
            List.of(
                new SquareIndex(u - 1, v),
                new SquareIndex(u + 1, v),
                new SquareIndex(u, v - 1),
                new SquareIndex(u, v + 1)));
    around.removeIf(place -> place.equals(nearest(place.column(), place.row())));
    return around;
  }

  private SquareIndex wrap(long u, long v) {
    return new SquareIndex(Math.floorMod(u, width), Math.floorMod(v, height));
  }

  private SquareIndex nearest(long u, long v) {
    return new SquareIndex(
        Math.max(0, Math.min(u, width - 1)), Math.max(0, Math.min(v, height - 1)));
  }
}
