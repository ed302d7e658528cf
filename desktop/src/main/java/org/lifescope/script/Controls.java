package org.lifescope.script;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * How a scene plays. What is null is left as it is.
 *
 * @param pace generations a second: up to 60, or a multiple of 60
 * @param stop the generation at which Play pauses, or 0 for none
 * @param loop the generation at which Play starts again, or 0 for none
 * @param generation the one to go to
 * @param flightSeconds how long the way to a point of interest takes
 * @param isInitial whether the file opens at this point of interest
 * @param addsLabels whether each label is a point of interest too
 */
public record Controls(
    @Nullable BigInteger pace,
    @Nullable Boolean plays,
    @Nullable Boolean autoFit,
    @Nullable Boolean gridLines,
    @Nullable BigInteger stop,
    @Nullable BigInteger loop,
    @Nullable BigInteger generation,
    @Nullable Drift track,
    @Nullable Double flightSeconds,
    boolean isInitial,
    boolean addsLabels) {
  public static final Controls NONE =
      new Controls(null, null, null, null, null, null, null, null, null, false, false);

  /** LifeViewer takes this many steps a second at most. */
  public static final BigInteger FRAME_RATE = BigInteger.valueOf(60);
}
