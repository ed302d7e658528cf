package org.lifescope.analysis.growth;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Consecutive populations in which those a period apart lie on a rising line or parabola. Values
 * lie on a polynomial of degree d exactly when their differences of order d + 1 are all zero.
 *
 * @param degree 1 for a line, 2 for a parabola
 */
public record PopulationLaw(List<BigInteger> populations, int period, int degree) {
  /** Finds the least period that fits all the populations, with one period to spare as a check. */
  static Optional<PopulationLaw> fit(List<BigInteger> populations) {
    for (int period = 1; 3 * period <= populations.size(); period++) {
      for (int degree = 1; degree <= 2 && (degree + 2) * period <= populations.size(); degree++) {
        PopulationLaw law = new PopulationLaw(populations, period, degree);
        if (law.fits()) {
          return Optional.of(law);
        }
      }
    }
    return Optional.empty();
  }

  private boolean fits() {
    return difference(degree, 0).signum() > 0
        && IntStream.range(0, populations.size() - (degree + 1) * period)
            .allMatch(index -> difference(degree + 1, index).signum() == 0);
  }

  /** Returns what each period adds to the population or, for a parabola, to that gain. */
  public BigInteger gain() {
    return difference(degree, 0);
  }

  /** Returns the population a number of periods after the first, by Newton's formula. */
  BigInteger predict(BigInteger periods) {
    BigInteger pairs = periods.multiply(periods.subtract(ONE)).shiftRight(1);
    return difference(0, 0)
        .add(difference(1, 0).multiply(periods))
        .add(difference(2, 0).multiply(pairs));
  }

  private BigInteger difference(int order, int index) {
    return order == 0
        ? populations.get(index)
        : difference(order - 1, index + period).subtract(difference(order - 1, index));
  }
}
