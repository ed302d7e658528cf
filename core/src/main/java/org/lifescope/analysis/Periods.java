package org.lifescope.analysis;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.function.Predicate;

/** Arithmetic on periods. */
final class Periods {
  private Periods() {}

  /** Returns the least period in which things of both periods repeat together. */
  static BigInteger common(BigInteger one, BigInteger other) {
    return one.multiply(other).divide(one.gcd(other));
  }

  /**
   * Returns the greatest divisor of {@code most} by which a period can be divided and remain one.
   * Every period is a multiple of the least, so each prime factor needs one test at most.
   */
  static BigInteger greatestCut(BigInteger most, Predicate<BigInteger> stillRepeats) {
    BigInteger cut = ONE;
    BigInteger rest = most;
    for (BigInteger prime = BigInteger.TWO; !rest.equals(ONE); prime = prime.add(ONE)) {
      prime = prime.pow(2).compareTo(rest) > 0 ? rest : prime;
      boolean passing = true;
      for (; rest.mod(prime).signum() == 0; rest = rest.divide(prime)) {
        passing = passing && stillRepeats.test(cut.multiply(prime));
        cut = passing ? cut.multiply(prime) : cut;
      }
    }
    return cut;
  }
}
