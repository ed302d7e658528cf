package org.lifescope.script;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.lifescope.graph.Proportions;
import org.lifescope.pattern.Limits;

/** A number as a script writes it, such as 4, .8 or -1/12. It is exact at any size. */
public record Fraction(BigDecimal numerator, BigDecimal denominator) {
  private static final String DECIMAL = "[+-]?(?:\\d{1,7300}(?:\\.\\d{0,7300})?|\\.\\d{1,7300})";
  private static final java.util.regex.Pattern SYNTAX =
      java.util.regex.Pattern.compile("(" + DECIMAL + ")(?:/(" + DECIMAL + "))?");
  private static final int DECIMAL_PLACES = 6;

  /** Gives the sign to the numerator. */
  public Fraction {
    numerator = PlanePoint.plain(denominator.signum() < 0 ? numerator.negate() : numerator);
    denominator = PlanePoint.plain(denominator.abs());
  }

  public static Fraction of(double value) {
    return new Fraction(BigDecimal.valueOf(value), BigDecimal.ONE);
  }

  public static Fraction of(BigInteger numerator, BigInteger denominator) {
    return new Fraction(new BigDecimal(numerator), new BigDecimal(denominator));
  }

  /** Returns null if the text is no number, or one beyond the limits of the plane. */
  public static @Nullable Fraction parse(String text) {
    Matcher parts = SYNTAX.matcher(text);
    if (!parts.matches()) {
      return null;
    }
    BigDecimal divisor = parts.group(2) == null ? BigDecimal.ONE : new BigDecimal(parts.group(2));
    if (divisor.signum() == 0) {
      return null;
    }
    Fraction number = new Fraction(new BigDecimal(parts.group(1)), divisor);
    return number.value().toBigInteger().bitLength() <= Limits.MAX_LOG2 ? number : null;
  }

  /** Returns the number, to six places if it has a denominator. */
  public BigDecimal value() {
    return isDecimal() ? numerator : times(BigInteger.ONE);
  }

  /** Returns a product to six places. */
  public BigDecimal times(BigInteger factor) {
    return numerator
        .multiply(new BigDecimal(factor))
        .divide(denominator, DECIMAL_PLACES, RoundingMode.HALF_EVEN);
  }

  public double doubleValue() {
    return value().doubleValue();
  }

  public boolean isWhole() {
    return numerator.remainder(denominator).signum() == 0;
  }

  /** Returns the log of its size, which must not be zero. */
  double log2() {
    return log2(numerator) - log2(denominator);
  }

  /** Returns the log of a zoom, of which -4 means 1/4. */
  public double zoomLog2() {
    return numerator.signum() * log2();
  }

  @Override
  public String toString() {
    return numerator.toPlainString() + (isDecimal() ? "" : "/" + denominator.toPlainString());
  }

  private boolean isDecimal() {
    return denominator.compareTo(BigDecimal.ONE) == 0;
  }

  private static double log2(BigDecimal number) {
    return Proportions.log2(number.unscaledValue().abs())
        - number.scale() * Math.log(10) / Math.log(2);
  }
}
