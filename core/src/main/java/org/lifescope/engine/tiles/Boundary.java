package org.lifescope.engine.tiles;

import java.util.List;
import java.util.function.Function;
import org.lifescope.pattern.coordinates.SquareIndex;

/**
 * The outermost columns and rows of a bounded grid. Cells beyond them are dead, but for ghosts.
 *
 * @param ghostsOf takes a cell on the edge, and gives the cells just outside that show its state
 */
public record Boundary(
    long left,
    long top,
    long right,
    long bottom,
    Function<SquareIndex, List<SquareIndex>> ghostsOf) {}
