package org.lifescope.analysis.search;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.math.MathContext.DECIMAL64;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lifescope.pattern.Universe;

/**
 * The greatest population and extent seen in each doubling of a pattern's age, from which the
 * searches judge whether a turn is worthwhile. Doublings are counted back from the present one,
 * which is number 0 and is not judged because it is incomplete.
 */
public final class Trend {
  /** Growth is sustained when it has lasted for this many doublings. */
  public static final int SUSTAINED_DOUBLINGS = 8;

  private record Peak(int ageLog2, BigInteger population, BigInteger extent) {}

  private final Universe start;
  private final List<Peak> peaks = new ArrayList<>();
  private BigInteger latestPopulation = ZERO;

  Trend(Universe start) {
    this.start = start;
    observe(start);
  }

  /** Takes in a state later than all before it. An age of 2^n is the last of its doubling. */
  public void observe(Universe state) {
    int ageLog2 = state.generation().subtract(start.generation()).subtract(ONE).bitLength();
    latestPopulation = state.pattern().population();
    Peak peak = new Peak(ageLog2, latestPopulation, Geometry.extent(state.pattern()));
    if (!peaks.isEmpty() && peak(0).ageLog2 == ageLog2) {
      Peak soFar = peaks.remove(peaks.size() - 1);
      peak =
          new Peak(ageLog2, peak.population.max(soFar.population), peak.extent.max(soFar.extent));
    }
    peaks.add(peak);
  }

  /** Tells whether the pattern was wider or taller in the last doubling than ever before. */
  public boolean isExpanding() {
    return peaks.size() > 2
        && IntStream.range(2, peaks.size())
            .allMatch(back -> peak(back).extent.compareTo(peak(1).extent) < 0);
  }

  /** Tells whether the population rose by a quarter in the last doubling. */
  public boolean isGrowing() {
    return roseIn(1);
  }

  /** Tells whether the population changed by at most an eighth in the last doubling. */
  public boolean isFlat() {
    return peaks.size() > 2 && gainIn(1).abs().compareTo(peak(1).population.shiftRight(3)) <= 0;
  }

  /** Tells whether the last three gains rose by about one ratio, as those of a power of time do. */
  public boolean growsAsPowerOfTime() {
    if (!isGrowing() || peaks.size() < 5) {
      return false;
    }
    BigInteger square = gainIn(2).pow(2);
    BigInteger error = gainIn(1).multiply(gainIn(3)).subtract(square).abs();
    return gainIn(1).compareTo(gainIn(2).add(gainIn(2).shiftRight(1))) > 0
        && error.compareTo(square.shiftRight(3)) < 0;
  }

  /** Tells whether the population rose by a quarter in each of the last several doublings. */
  public boolean isGrowthSustained() {
    return IntStream.rangeClosed(1, SUSTAINED_DOUBLINGS).allMatch(this::roseIn);
  }

  /** Tells whether growth is sustained, has not just collapsed, and has room to go on. */
  public boolean seemsUnbounded() {
    return !start.rule().grid().isFinite()
        && isGrowthSustained()
        && latestPopulation.compareTo(peak(3).population) >= 0;
  }

  /** Returns the power of time by which the population rose. Growth must be sustained. */
  public double powerOfTime() {
    Peak last = peak(1);
    Peak first = peak(1 + SUSTAINED_DOUBLINGS);
    BigDecimal ratio =
        new BigDecimal(last.population).divide(new BigDecimal(first.population), DECIMAL64);
    return Math.log(ratio.doubleValue()) / Math.log(2) / (last.ageLog2 - first.ageLog2);
  }

  private boolean roseIn(int back) {
    return back + 1 < peaks.size()
        && gainIn(back).compareTo(peak(back + 1).population.shiftRight(2)) > 0;
  }

  private BigInteger gainIn(int back) {
    return peak(back).population.subtract(peak(back + 1).population);
  }

  private Peak peak(int back) {
    return peaks.get(peaks.size() - 1 - back);
  }
}
