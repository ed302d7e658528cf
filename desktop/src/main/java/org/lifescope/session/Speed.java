package org.lifescope.session;

import java.math.BigInteger;
import java.util.List;
import org.lifescope.pattern.Limits;
import org.lifescope.text.Numbers;

/**
 * How fast a run goes.
 *
 * @param paceLog2 from 0 up, 60 steps a second of 2^paceLog2 generations; below 0, fewer steps of
 *     one
 * @param doubling whether the step keeps doubling as the run goes on
 */
public record Speed(int paceLog2, boolean doubling) {
  private static final List<Integer> STEPS_PER_SECOND = List.of(60, 30, 15, 8, 4, 2, 1);

  /** The pace of one generation a second. */
  public static final int SLOWEST = 1 - STEPS_PER_SECOND.size();

  public static final int FASTEST = Limits.MAX_LOG2;

  static final Speed DEFAULT = new Speed(0, false);

  /** Brings the pace into range. */
  public Speed(int paceLog2, boolean doubling) {
    this.paceLog2 = Math.max(SLOWEST, Math.min(FASTEST, paceLog2));
    this.doubling = doubling;
  }

  public int stepLog2() {
    return Math.max(0, paceLog2);
  }

  public BigInteger step() {
    return BigInteger.ONE.shiftLeft(stepLog2());
  }

  public int stepsPerSecond() {
    return STEPS_PER_SECOND.get(Math.max(0, -paceLog2));
  }

  /** Returns "8 gen/s", "step 1,024" or "step 2^40". */
  public String label() {
    if (paceLog2 <= 0) {
      return stepsPerSecond() + " gen/s";
    }
    return "step " + (paceLog2 <= 10 ? Numbers.exact(step()) : "2^" + paceLog2);
  }

  public Speed plus(int doublings) {
    return new Speed(paceLog2 + doublings, doubling);
  }
}
