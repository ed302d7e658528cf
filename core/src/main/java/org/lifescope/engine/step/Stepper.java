package org.lifescope.engine.step;

import java.math.BigInteger;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * One algorithm for working out later generations. It holds a universe in a form of its own: a
 * caller loads one, advances it as often as it likes, and exports the cells. One thread calls at a
 * time. A stepper for the open plane ignores the grid of the rule.
 */
public interface Stepper {
  /**
   * Starts from this universe, whose rule may be new, and may alternate with the generation.
   * Loading what was last exported must cost next to nothing.
   *
   * @throws NoRoomException if it does not fit
   */
  void load(Universe universe);

  /**
   * Takes as many steps as suit the algorithm, and returns their generations, from 0 to {@code
   * most}. It must ask {@link StepTimer#mustStop} every few milliseconds, and otherwise repeated
   * calls must make progress.
   *
   * @throws NoRoomException if one generation does not fit; the cells are then as they were
   */
  BigInteger advance(BigInteger most, StepTimer timer);

  /** Returns the cells reached. */
  Pattern export();

  /** Measures the cells reached, without building their tree if it can. */
  default Measurement measure() {
    return Measurement.of(export());
  }

  /** Counts the nodes looked up since the last {@link #clear}, as a measure of work. */
  default long lookups() {
    return 0;
  }

  /**
   * Estimates the canonical nodes built so far. The engine's cache weighs a jump by those it adds.
   */
  long builtNodes();

  /** Forgets everything, and frees the memory. */
  void clear();
}
