package org.lifescope.engine.bounded;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifescope.engine.tiles.Boundary;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.rule.Grid;

/** A bounded grid as a part of the plane, and what its cells see beyond its edges. */
final class Frame {
  /** Stands for the end of an infinite dimension. No tile comes near it. */
  private static final long OUT_OF_REACH = 1L << 62;

  private final Grid grid;

  Frame(Grid grid) {
    this.grid = grid;
  }

  boolean isFinite() {
    return grid.width() != 0 && grid.height() != 0;
  }

  /** Tells whether this is a torus with an infinite dimension. */
  boolean isTube() {
    return !isFinite() && grid.topology() == Grid.Topology.TORUS;
  }

  /** Returns the grid, cut along an infinite dimension to within {@code reach} of the pattern. */
  Box boxAround(Pattern pattern, BigInteger reach) {
    Box own = Box.of(grid.left(), grid.top(), grid.width(), grid.height());
    if (isFinite()) {
      return own;
    }
    Box cells = pattern.bounds();
    BigInteger both = reach.shiftLeft(1);
    return grid.width() == 0
        ? new Box(cells.left().subtract(reach), own.top(), cells.width().add(both), own.height())
        : new Box(own.left(), cells.top().subtract(reach), own.width(), cells.height().add(both));
  }

  Pattern crop(Pattern pattern) {
    return pattern.crop(boxAround(pattern, ZERO));
  }

  /** Returns for how many generations a pattern inside cannot feel an edge. */
  long margin(Pattern pattern) {
    Box cells = pattern.bounds();
    return Math.min(
        margin(cells.left(), cells.right(), grid.left(), grid.width()),
        margin(cells.top(), cells.bottom(), grid.top(), grid.height()));
  }

  private static long margin(BigInteger first, BigInteger last, long start, long length) {
    return length == 0
        ? Long.MAX_VALUE
        : Math.min(first.longValue() - start, start + length - 1 - last.longValue());
  }

  /** Returns the edges as tiles see them. The grid must not be a tube. */
  Boundary boundary() {
    boolean wide = grid.width() == 0;
    boolean tall = grid.height() == 0;
    return new Boundary(
        wide ? -OUT_OF_REACH : grid.left(),
        tall ? -OUT_OF_REACH : grid.top(),
        wide ? OUT_OF_REACH : grid.left() + grid.width() - 1,
        tall ? OUT_OF_REACH : grid.top() + grid.height() - 1,
        this::ghostsOf);
  }

  private List<SquareIndex> ghostsOf(SquareIndex cell) {
    List<SquareIndex> ghosts = new ArrayList<>();
    if (grid.topology() != Grid.Topology.PLANE) {
      SquareIndex inGrid = new SquareIndex(cell.column() - grid.left(), cell.row() - grid.top());
      for (SquareIndex ghost : new Seams(grid).ghostsOf(inGrid)) {
        ghosts.add(new SquareIndex(ghost.column() + grid.left(), ghost.row() + grid.top()));
      }
    }
    return ghosts;
  }

  /** Adds the ghosts of the cells on the edges: enough for one generation on the open plane. */
  Pattern withGhosts(Pattern pattern) {
    if (grid.topology() == Grid.Topology.PLANE) {
      return pattern;
    }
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
              for (SquareIndex ghost : ghostsOf(new SquareIndex(x.longValue(), y.longValue()))) {
                ghosts.add(ghost.column(), ghost.row());
              }
            });
    return pattern.union(ghosts.build());
  }

  /** Unrolls a tube onto the open plane, far enough for that many generations. */
  Pattern unrolled(Pattern pattern, BigInteger generations) {
    BigInteger girth = BigInteger.valueOf(grid.width() + grid.height());
    BigInteger turns = generations.divide(girth).add(ONE);
    BigInteger length = turns.shiftLeft(1).add(ONE).multiply(girth);
    Pattern copies = around(pattern, turns.multiply(girth).negate());
    for (BigInteger done = girth; done.compareTo(length) < 0; done = done.shiftLeft(1)) {
      copies = copies.union(around(copies, done));
    }
    return copies;
  }

  private Pattern around(Pattern pattern, BigInteger distance) {
    return grid.width() == 0
        ? pattern.translate(ZERO, distance)
        : pattern.translate(distance, ZERO);
  }
}
