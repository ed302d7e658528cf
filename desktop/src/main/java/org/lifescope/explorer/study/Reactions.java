package org.lifescope.explorer.study;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * Picks out the cells that are at work, from those that stand still or fly by. A cell is taken to
 * stand or fly if, some generations later, there is a cell of its state where that would have put
 * it.
 */
final class Reactions {
  private static final int SHIP_PERIOD = 4;

  /** Other ships are recognised up to this period, if they fly alone. */
  private static final int LONGEST_SHIP_PERIOD = 48;

  /** How far the gliders move in four generations. */
  private static final int[][] DIAGONAL = {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

  /** How far Life's lightweight, middleweight and heavyweight spaceships do. */
  private static final int[][] ORTHOGONAL = {{2, 0}, {-2, 0}, {0, 2}, {0, -2}};

  private final Universe universe;
  private final Engine engine;
  private final int periods;
  private final Universe later;

  /** Looks ahead by a number of the common ships' periods, of four generations each. */
  Reactions(Universe universe, Engine engine, int periods) {
    this.universe = universe;
    this.engine = engine;
    this.periods = periods;
    later = advanced(universe, periods * SHIP_PERIOD);
  }

  /** Returns the live cells that neither stay nor glide. */
  Pattern neitherStillNorGliding() {
    return without(DIAGONAL, notStill());
  }

  /** Returns the live cells that do not stay. */
  Pattern notStill() {
    return unmatched(universe.pattern(), later.pattern());
  }

  /**
   * Leaves the gliders, and the common ships that fly along rows and columns, out of some cells.
   */
  Pattern notFlying(Pattern cells) {
    return without(ORTHOGONAL, without(DIAGONAL, cells));
  }

  /** Returns cells of the oscillators that pass for still, as their periods divide the time. */
  Pattern blinking() {
    Pattern still = universe.pattern().minus(notStill());
    return unmatched(
        unmatched(still, advanced(universe, 1).pattern()), advanced(later, 1).pattern());
  }

  /** Tells whether the cells in a box, on their own, only move. */
  boolean isShip(Box box) {
    Pattern cells = universe.pattern().crop(box);
    Universe phase = universe.withPattern(cells);
    for (int i = 0; i < LONGEST_SHIP_PERIOD; i++) {
      phase = advanced(phase, 1);
      BigInteger dx = phase.pattern().bounds().left().subtract(cells.bounds().left());
      BigInteger dy = phase.pattern().bounds().top().subtract(cells.bounds().top());
      if (phase.pattern().population().equals(cells.population())
          && phase.pattern().equals(cells.translate(dx, dy))) {
        return dx.signum() != 0 || dy.signum() != 0;
      }
    }
    return false;
  }

  /** Removes the cells that have a live cell at one of some offsets for each period. */
  private Pattern without(int[][] offsets, Pattern cells) {
    // What remains is moved from one offset to the next, since it is the smaller pattern.
    Pattern remaining = cells;
    int[] at = {0, 0};
    for (int[] offset : offsets) {
      remaining =
          unmatched(moved(remaining, offset[0] - at[0], offset[1] - at[1]), later.pattern());
      at = offset;
    }
    return moved(remaining, -at[0], -at[1]);
  }

  /** Keeps the cells that another pattern does not have in the same state. */
  private Pattern unmatched(Pattern cells, Pattern other) {
    return universe.rule().states() == 2
        ? cells.minus(other)
        : cells.intersect(cells.xor(other.intersect(cells)));
  }

  private Pattern moved(Pattern cells, int dx, int dy) {
    return cells.translate(
        BigInteger.valueOf((long) dx * periods), BigInteger.valueOf((long) dy * periods));
  }

  private Universe advanced(Universe from, int generations) {
    Universe reached = engine.advance(from, generations);
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    return reached;
  }
}
