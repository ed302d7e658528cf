package org.lifescope.engine.bounded;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.coordinates.Seams;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.rule.Grid;

/** A bounded grid as a part of the plane, and what its cells see beyond its edges. */
final class GridGeometry {
  private final Grid grid;

  GridGeometry(Grid grid) {
    this.grid = grid;
  }

  /** Tells whether this is a torus with an infinite dimension. */
  boolean isTube() {
    return !grid.isFinite() && grid.topology() == Grid.Topology.TORUS;
  }

  /** Returns the grid, cut along an infinite dimension to within {@code reach} of the pattern. */
  Box boxAround(Pattern pattern, BigInteger reach) {
    Box cells = grid.isFinite() ? Box.EMPTY : pattern.bounds();
    Box moved = cells.translate(reach.negate(), reach.negate());
    BigInteger both = reach.shiftLeft(1);
    return Box.ofGrid(
        grid,
        new Box(moved.left(), moved.top(), cells.width().add(both), cells.height().add(both)));
  }

  Pattern crop(Pattern pattern) {
    return pattern.crop(boxAround(pattern, ZERO));
  }

  /** Returns for how many generations a pattern inside cannot feel an edge. */
  long margin(Pattern pattern) {
    Box cells = pattern.bounds();
    long across =
        Math.min(
            cells.left().longValue() - grid.left(),
            grid.left() + grid.width() - 1 - cells.right().longValue());
    long down =
        Math.min(
            cells.top().longValue() - grid.top(),
            grid.top() + grid.height() - 1 - cells.bottom().longValue());
    return grid.isFinite() ? Math.min(across, down) : grid.hasFiniteWidth() ? across : down;
  }

  /** Adds the ghosts of the cells on the edges: enough for one generation on the open plane. */
  Pattern withGhosts(Pattern pattern) {
    if (grid.topology() == Grid.Topology.PLANE) {
      return pattern;
    }
    Seams seams = new Seams(grid);
    PatternBuilder ghosts = Pattern.builder();
    Box inner =
        Box.of(
            grid.left() + 1,
            grid.top() + 1,
            Math.max(grid.width() - 2, 0),
            Math.max(grid.height() - 2, 0));
    pattern
        .clear(inner)
        .forEachCell(
            (x, y, state) -> {
              for (SquareIndex ghost :
                  seams.ghostsOf(new SquareIndex(x.longValue(), y.longValue()))) {
                ghosts.add(ghost.column(), ghost.row());
              }
            });
    return pattern.union(ghosts.build());
  }

  /** Lays copies of a tube side by side on the open plane, enough for that many generations. */
  Pattern unrolled(Pattern pattern, BigInteger generations) {
    BigInteger circumference = BigInteger.valueOf(grid.width() + grid.height());
    BigInteger turns = generations.divide(circumference).add(ONE);
    BigInteger length = turns.shiftLeft(1).add(ONE).multiply(circumference);
    Pattern copies = movedAround(pattern, turns.multiply(circumference).negate());
    for (BigInteger done = circumference; done.compareTo(length) < 0; done = done.shiftLeft(1)) {
      copies = copies.union(movedAround(copies, done));
    }
    return copies;
  }

  private Pattern movedAround(Pattern pattern, BigInteger distance) {
    return grid.hasFiniteWidth()
        ? pattern.translate(distance, ZERO)
        : pattern.translate(ZERO, distance);
  }
}
