package org.lifescope.engine.bounded;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.coordinates.Seams;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.rule.Grid;

/** A bounded grid as a part of the plane, and what its cells see beyond its edges. */
public final class GridGeometry {
  private final Grid grid;

  public GridGeometry(Grid grid) {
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

  /** Keeps the cells of a pattern that lie in a box, or that show there across a seam. */
  public Pattern cellsSeenIn(Box box, Pattern pattern) {
    Box section = Box.ofGrid(grid, box);
    if (grid.topology() == Grid.Topology.PLANE || section.contains(box)) {
      return pattern.crop(box);
    }
    if (wrapsAround(box)) {
      return pattern.crop(section);
    }
    Pattern seen = pattern.crop(box.intersect(section));
    for (Box overhang : overhangs(box, section)) {
      seen = seen.union(cellsSeenIn(acrossOneSeam(overhang, section), pattern));
    }
    return seen;
  }

  /** Tells whether a box reaches so far beyond an edge that it wraps around the grid twice. */
  private boolean wrapsAround(Box box) {
    long side = grid.isFinite() ? Math.min(grid.width(), grid.height()) : circumference();
    return !Box.ofGrid(grid, box).grown(BigInteger.valueOf(2 * side)).contains(box);
  }

  /** Returns the parts of a box that lie above, below, to the left and to the right of a grid. */
  private static List<Box> overhangs(Box box, Box grid) {
    Box all = box.union(grid).grown(ONE);
    return Stream.of(
            Box.spanning(all.left(), all.top(), all.right(), grid.top().subtract(ONE)),
            Box.spanning(all.left(), grid.bottom().add(ONE), all.right(), all.bottom()),
            Box.spanning(all.left(), grid.top(), grid.left().subtract(ONE), grid.bottom()),
            Box.spanning(grid.right().add(ONE), grid.top(), all.right(), grid.bottom()))
        .map(box::intersect)
        .filter(part -> !part.isEmpty())
        .toList();
  }

  private Box acrossOneSeam(Box overhang, Box section) {
    if (isTube()) {
      int side = overhang.left().subtract(section.left()).signum();
      int end = overhang.top().subtract(section.top()).signum();
      return overhang.translate(
          BigInteger.valueOf(-side * grid.width()), BigInteger.valueOf(-end * grid.height()));
    }
    Seams seams = new Seams(grid);
    SquareIndex first =
        seams.acrossOneSeam(overhang.left().longValue(), overhang.top().longValue());
    SquareIndex last =
        seams.acrossOneSeam(overhang.right().longValue(), overhang.bottom().longValue());
    return Box.of(first.column(), first.row(), 1, 1).union(Box.of(last.column(), last.row(), 1, 1));
  }

  private long circumference() {
    return grid.width() + grid.height();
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
                ghosts.add(ghost.column(), ghost.row(), state);
              }
            });
    return pattern.union(ghosts.build());
  }

  /** Lays copies of a tube side by side on the open plane, enough for that many generations. */
  Pattern unrolled(Pattern pattern, BigInteger generations) {
    BigInteger circumference = BigInteger.valueOf(circumference());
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
