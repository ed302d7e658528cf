package org.lifescope.engine.tiles;

import org.lifescope.engine.step.Stepper;
import org.lifescope.pattern.Pattern;

/**
 * A stepper that applies the rule to the cells and remembers no results, so that its cost can be
 * foreseen. Its size is counted in tiles, or in what costs as much.
 */
public interface DirectStepper extends Stepper {
  /** Judges a pattern that it has not loaded. */
  TileEstimate estimate(Pattern pattern);

  /** Tells whether its estimates can tell a pattern that will not repeat from one that will. */
  boolean recognisesChaos();

  /** Tells whether a pattern is compact enough, and may fit in that much memory. */
  boolean canTake(Pattern pattern, long bytes);

  /** Judges the cells that it has reached. */
  TileEstimate estimate();

  int count();

  /** Tells whether chaos still seems to be at work, and not just oscillators and ships. */
  boolean isActive();
}
