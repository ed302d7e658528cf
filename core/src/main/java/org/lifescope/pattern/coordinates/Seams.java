package org.lifescope.pattern.coordinates;

import java.util.ArrayList;
import java.util.List;
import org.lifescope.rule.Grid;

/**
 * How the edges of a finite grid are joined. The seams cover the plane with copies of the grid, so
 * each cell outside it shows the state of one inside. A <i>ghost</i> is such a cell that touches
 * the grid. Cells are given by their x and y. A grid that is a plane has no seams and no ghosts.
 */
public final class Seams {
  private final Grid grid;
  private final long right;
  private final long bottom;

  public Seams(Grid grid) {
    this.grid = grid;
    right = grid.left() + grid.width() - 1;
    bottom = grid.top() + grid.height() - 1;
  }

  /** Returns the cell of the grid that shows at (x, y). The grid must not be a plane. */
  public SquareIndex sourceOf(long x, long y) {
    SquareIndex cell = new SquareIndex(x, y);
    while (isOutside(cell.column(), cell.row())) {
      cell = acrossOneSeam(cell.column(), cell.row());
    }
    return cell;
  }

  /**
   * Takes a cell outside the grid across the top or bottom seam if it lies beyond one, and
   * otherwise across the left or right one. The result may be outside the grid still.
   */
  public SquareIndex acrossOneSeam(long x, long y) {
    // The seams are simplest in coordinates that count from the grid's top-left cell.
    SquareIndex cell =
        y < grid.top() || y > bottom
            ? acrossTopOrBottom(x - grid.left(), y - grid.top())
            : acrossLeftOrRight(x - grid.left(), y - grid.top());
    return new SquareIndex(cell.column() + grid.left(), cell.row() + grid.top());
  }

  private boolean isOutside(long x, long y) {
    return x < grid.left() || x > right || y < grid.top() || y > bottom;
  }

  private SquareIndex acrossTopOrBottom(long column, long row) {
    int down = row < 0 ? -1 : 1;
    long wrapped = row - down * grid.height();
    return switch (grid.topology()) {
      case KLEIN_TOP_BOTTOM, CROSS_SURFACE ->
          new SquareIndex(grid.width() - 1 - grid.shiftX() - column, wrapped);
      case SPHERE -> new SquareIndex(grid.width() - 1 - wrapped, column);
      default -> new SquareIndex(column + down * grid.shiftX(), wrapped);
    };
  }

  private SquareIndex acrossLeftOrRight(long column, long row) {
    int east = column < 0 ? -1 : 1;
    long wrapped = column - east * grid.width();
    return switch (grid.topology()) {
      case KLEIN_LEFT_RIGHT, CROSS_SURFACE ->
          new SquareIndex(wrapped, grid.height() - 1 - grid.shiftY() - row);
      case SPHERE -> new SquareIndex(row, grid.height() - 1 - wrapped);
      default -> new SquareIndex(wrapped, row + east * grid.shiftY());
    };
  }

  /** Returns the ghosts that show a cell on the edge, some perhaps twice. */
  public List<SquareIndex> ghostsOf(SquareIndex cell) {
    List<SquareIndex> ghosts = new ArrayList<>();
    if (grid.topology() == Grid.Topology.PLANE) {
      return ghosts;
    }
    // A seam joins both ways, so a ghost of this cell lies beside a cell that shows beside it.
    for (SquareIndex ghost : ghostsBeside(cell)) {
      ghosts.addAll(ghostsBeside(sourceOf(ghost.column(), ghost.row())));
    }
    for (int corner = 0; corner < 4; corner++) {
      long x = corner % 2 == 0 ? grid.left() - 1 : right + 1;
      ghosts.add(new SquareIndex(x, corner < 2 ? grid.top() - 1 : bottom + 1));
    }
    ghosts.removeIf(ghost -> !cell.equals(sourceOf(ghost.column(), ghost.row())));
    return ghosts;
  }

  private List<SquareIndex> ghostsBeside(SquareIndex cell) {
    List<SquareIndex> ghosts = new ArrayList<>();
    for (int side = 1; side < 9; side += 2) { // The odd cells of a 3x3 square are its sides.
      long x = cell.column() + side % 3 - 1;
      long y = cell.row() + side / 3 - 1;
      if (isOutside(x, y)) {
        ghosts.add(new SquareIndex(x, y));
      }
    }
    return ghosts;
  }
}
