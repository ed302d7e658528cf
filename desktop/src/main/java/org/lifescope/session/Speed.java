package org.lifescope.session;

import java.math.BigInteger;
import java.util.List;
import org.lifescope.pattern.Limits;
import org.lifescope.text.Numbers;

/**
 * How fast a run goes.
 *
 * @param level from 0 up, 60 steps a second of 2^level generations; below 0, fewer steps of one
 * @param doubling whether the step keeps doubling as the run goes on
 */
public record Speed(int level, boolean doubling) {
  private static final List<Integer> STEPS_PER_SECOND = List.of(60, 30, 15, 8, 4, 2, 1);

  /** The level of one generation a second. */
  public static final int SLOWEST = 1 - STEPS_PER_SECOND.size();

  public static final int FASTEST = Limits.MAX_LOG2;

  static final Speed DEFAULT = new Speed(0, false);

  /** Brings the level into range. */
  public Speed(int level, boolean doubling) {
    this.level = Math.max(SLOWEST, Math.min(FASTEST, level));
    this.doubling = doubling;
  }

  public int stepLog2() {
    return Math.max(0, level);
  }

  public BigInteger step() {
    return BigInteger.ONE.shiftLeft(stepLog2());
  }

  public int stepsPerSecond() {
    return STEPS_PER_SECOND.get(Math.max(0, -level));
  }

  /** Returns "8 gen/s", "step 1,024" or "step 2^40". */
  public String label() {
    if (level <= 0) {
      return stepsPerSecond() + " gen/s";
    }
    return "step " + (level <= 10 ? Numbers.exact(step()) : "2^" + level);
  }

  public Speed plus(int levels) {
    return new Speed(level + levels, doubling);
  }
}
