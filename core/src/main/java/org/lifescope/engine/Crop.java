package org.lifescope.engine;

import java.math.BigInteger;
import java.util.List;
import org.lifescope.engine.bounded.GridGeometry;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Measures;
import org.lifescope.pattern.tree.TreePattern;
import org.lifescope.rule.Grid;

/**
 * A part of a universe that can be advanced without the rest, at a cost that depends on the part
 * alone. Nothing travels faster than a cell a generation, so the box in which a crop is exact loses
 * a cell on every side with each generation.
 *
 * <p>On a bounded grid the box may reach over an edge. It then stands for the cells that are seen
 * across that seam.
 *
 * @param universe equals the whole universe inside the box, and means nothing outside it
 */
public record Crop(Universe universe, Box exact) {
  /**
   * While a window draws, a generation costs about 4 microseconds a node: half a frame for these.
   */
  private static final int GIANT_NODES = 2000;

  // Between these two populations, the nodes decide.
  private static final BigInteger LEAST_GIANT_POPULATION = BigInteger.valueOf(2000);
  private static final BigInteger SURE_GIANT_POPULATION = BigInteger.valueOf(1_000_000);

  /**
   * Tells whether a pattern is a <i>giant</i>: so large that advancing all of it may not keep up
   * with a screen. This takes a millisecond at most, once the population is known.
   */
  public static boolean isGiant(Pattern pattern) {
    BigInteger population = pattern.population();
    return population.compareTo(SURE_GIANT_POPULATION) >= 0
        || (population.compareTo(LEAST_GIANT_POPULATION) >= 0
            && Measures.countNodes(List.of(TreePattern.rootOf(pattern)), GIANT_NODES)
                == GIANT_NODES);
  }

  /** Cuts a box out of a whole universe. */
  public static Crop of(Universe whole, Box box) {
    Pattern cells = new GridGeometry(whole.rule().grid()).cellsSeenIn(box, whole.pattern());
    return new Crop(whole.withPattern(cells), box);
  }

  public BigInteger generation() {
    return universe.generation();
  }

  /** Tells whether the cells in a box are exact. Beyond a bounded grid there are none to miss. */
  public boolean covers(Box box) {
    Grid grid = universe.rule().grid();
    return exact.contains(box.intersect(Box.ofGrid(grid, box)));
  }

  /** Returns the box in which this crop will still be exact in a later generation. */
  public Box exactAt(BigInteger generation) {
    return exact.grown(generation().subtract(generation));
  }

  /** Returns this crop in a later generation, given what an engine has made of its universe. */
  public Crop advancedTo(Universe later) {
    return new Crop(later, exactAt(later.generation()));
  }
}
