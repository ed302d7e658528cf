package org.lifescope.analysis;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Identity.Growth;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/** The peaks of population and extent in each octave, or doubling, of the time that has passed. */
final class Trend {
  private static final int OCTAVES_OF_SUSTAINED_GROWTH = 8;

  private record Octave(int index, BigInteger population, BigInteger extent) {}

  private final BigInteger firstGeneration;
  private final List<Octave> octaves = new ArrayList<>();

  Trend(Universe start) {
    firstGeneration = start.generation();
    observe(start);
  }

  /** Takes in a state later than all before it. */
  void observe(Universe state) {
    // A power of two ends its octave.
    int index = state.generation().subtract(firstGeneration).subtract(BigInteger.ONE).bitLength();
    BigInteger population = state.pattern().population();
    BigInteger extent = extent(state.pattern().bounds());
    if (!octaves.isEmpty() && back(0).index() == index) {
      Octave open = octaves.remove(octaves.size() - 1);
      population = population.max(open.population());
      extent = extent.max(open.extent());
    }
    octaves.add(new Octave(index, population, extent));
  }

  static BigInteger extent(Box box) {
    return box.width().max(box.height());
  }

  /** Tells whether the last whole octave reached further than any before it. */
  boolean isExpanding() {
    return octaves.size() > 2
        && octaves.subList(0, octaves.size() - 2).stream()
            .allMatch(earlier -> earlier.extent().compareTo(back(1).extent()) < 0);
  }

  /** Tells whether the population rose by a quarter in the last whole octave. */
  boolean isGrowing() {
    return roseIn(1);
  }

  /** Tells whether the peaks of the last two whole octaves are within an eighth of each other. */
  boolean isLevel() {
    return octaves.size() > 2 && gainIn(1).abs().compareTo(back(1).population().shiftRight(3)) <= 0;
  }

  /**
   * Tells whether the last three whole octaves' gains rose by one ratio, as a power of time's do.
   */
  boolean isSteady() {
    if (!isGrowing() || octaves.size() < 5) {
      return false;
    }
    BigInteger square = gainIn(2).pow(2);
    BigInteger error = gainIn(1).multiply(gainIn(3)).subtract(square).abs();
    return gainIn(1).compareTo(gainIn(2).add(gainIn(2).shiftRight(1))) > 0
        && error.compareTo(square.shiftRight(3)) < 0;
  }

  private BigInteger gainIn(int age) {
    return back(age).population().subtract(back(age + 1).population());
  }

  /** Tells whether the population rose by a quarter in each of many octaves, up to the last. */
  boolean isSustained() {
    return IntStream.rangeClosed(1, OCTAVES_OF_SUSTAINED_GROWTH).allMatch(this::roseIn);
  }

  /**
   * Reports growth that is sustained, and has not lately collapsed.
   *
   * @param manner irregular if the search for a law is complete, and null if it is not
   */
  Optional<Identity> sustainedGrowth(Universe head, @Nullable Growth manner) {
    if (UnrolledGrid.isFinite(head.rule().grid())
        || !isSustained()
        || head.pattern().population().compareTo(back(3).population()) < 0) {
      return Optional.empty();
    }
    String remark =
        String.format(
            Locale.ROOT,
            "Over the last %d doublings of time its population rose as time to the power %.2f.",
            OCTAVES_OF_SUSTAINED_GROWTH,
            powerOfTime());
    return Optional.of(
        Identity.grows(head, manner, null)
            .remarking(remark)
            .remarking(
                manner == null
                    ? "Whether it follows an exact law, or goes on growing, is not known."
                    : "No period was found."));
  }

  private double powerOfTime() {
    Octave last = back(1);
    Octave first = back(1 + OCTAVES_OF_SUSTAINED_GROWTH);
    BigDecimal ratio =
        new BigDecimal(last.population())
            .divide(new BigDecimal(first.population()), MathContext.DECIMAL64);
    return Math.log(ratio.doubleValue()) / Math.log(2) / (last.index() - first.index());
  }

  private boolean roseIn(int age) {
    if (age + 1 >= octaves.size()) {
      return false;
    }
    BigInteger before = back(age + 1).population();
    return back(age).population().compareTo(before.add(before.shiftRight(2))) > 0;
  }

  private Octave back(int age) {
    return octaves.get(octaves.size() - 1 - age);
  }
}
