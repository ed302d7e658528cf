package org.lifescope.session;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import org.lifescope.pattern.Limits;
import org.lifescope.text.Numbers;

/**
 * How fast a run goes: 60 steps a second, or fewer if the step is one generation.
 *
 * @param step the generations in a step, from 1 up
 * @param doubling whether the step keeps doubling as the run goes on
 */
public record Speed(BigInteger step, int stepsPerSecond, boolean doubling) {
  /** The paces on offer, from the slowest. */
  private static final List<Integer> STEPS_PER_SECOND = List.of(1, 2, 4, 8, 15, 30, 60);

  private static final int FULL_PACE = 60;
  private static final BigInteger LONGEST_STEP = ONE.shiftLeft(Limits.MAX_LOG2);

  /** A power of two is written as one from here up. */
  private static final int LEAST_LOG2_AS_POWER = 11;

  public static final Speed DEFAULT = new Speed(ONE, FULL_PACE, false);

  /** Throws {@link IllegalArgumentException} or {@code LimitException} for an impossible step. */
  public Speed {
    if (Limits.check(step, "the step").signum() <= 0) {
      throw new IllegalArgumentException("A step must be at least one generation.");
    }
  }

  /** Takes some generations a second: up to 60, or a multiple of 60. */
  static Speed ofPace(BigInteger pace) {
    BigInteger step = pace.divide(BigInteger.valueOf(FULL_PACE));
    return step.signum() == 0 ? new Speed(ONE, pace.intValue(), false) : DEFAULT.withStep(step);
  }

  public Speed withStep(BigInteger step) {
    return new Speed(step, FULL_PACE, doubling);
  }

  public Speed withDoubling(boolean doubling) {
    return new Speed(step, stepsPerSecond, doubling);
  }

  /** Doubles the pace, or at full pace the step. */
  public Speed faster() {
    return stepsPerSecond < FULL_PACE
        ? withPaceMoved(1)
        : withStep(step.shiftLeft(1).min(LONGEST_STEP));
  }

  /** Halves the step, rounding down, or at a step of one the pace. */
  public Speed slower() {
    return !step.equals(ONE)
        ? withStep(step.shiftRight(1))
        : isSlowest() ? this : withPaceMoved(-1);
  }

  public boolean isSlowest() {
    return stepsPerSecond == STEPS_PER_SECOND.get(0);
  }

  /** Returns "8 gen/s", "step 35,328" or "step 2^40". */
  public String label() {
    return step.equals(ONE) ? stepsPerSecond + " gen/s" : "step " + stepLabel();
  }

  /** Returns "35,328", "2^40" or "1.000×10³⁰". */
  public String stepLabel() {
    return isShownAsPower() ? stepAsTyped() : Numbers.brief(step);
  }

  /** Returns the step exactly, in a form that can be read back. */
  public String stepAsTyped() {
    return isShownAsPower() ? "2^" + step.getLowestSetBit() : Numbers.exact(step);
  }

  private boolean isShownAsPower() {
    return step.bitCount() == 1 && step.getLowestSetBit() >= LEAST_LOG2_AS_POWER;
  }

  private Speed withPaceMoved(int places) {
    // A script may have set a pace that lies between two on offer.
    int found = Collections.binarySearch(STEPS_PER_SECOND, stepsPerSecond);
    int pace = STEPS_PER_SECOND.get(found >= 0 ? found + places : ~found + Math.min(0, places));
    return new Speed(step, pace, doubling);
  }
}
