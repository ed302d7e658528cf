package org.lifescope.engine.step;

import java.math.BigInteger;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/** An algorithm that holds a universe in its own form and moves it on, a stride at a time. */
public interface Stepper {
  /**
   * Starts from this universe. Loading what was last exported costs next to nothing.
   *
   * @throws NoRoomException if it does not fit
   */
  void load(Universe universe);

  /**
   * Advances by as many generations as suits the algorithm, from 0 to {@code most}, and returns how
   * many. Repeated strides make headway unless the timer stops them.
   *
   * @throws NoRoomException if one generation does not fit; the cells are then as they were
   */
  BigInteger advance(BigInteger most, StepTimer timer);

  /** Returns the cells reached. */
  Pattern export();

  /**
   * Returns the population and bounds of the cells reached, perhaps without building their tree.
   */
  default Measurement measure() {
    return Measurement.of(export());
  }

  /** Counts the nodes looked up since the last {@link #clear}: work, whatever the machine. */
  default long lookups() {
    return 0;
  }

  /** Forgets everything, and frees the memory. */
  void clear();
}
