package org.lifescope.explorer;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import org.lifescope.format.Counts;

/** Numbers of any size, as people read and type them. */
public final class Numbers {
  private static final BigInteger SHOWN_IN_FULL = BigInteger.TEN.pow(12);
  private static final MathContext SHORT = new MathContext(4, RoundingMode.HALF_UP);
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  private static final int DOUBLE_BITS = 60;

  private Numbers() {}

  /** Returns every digit, in groups: "1,120,270". */
  public static String exact(BigInteger number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Returns {@link #exact} up to twelve digits, and beyond that "1.268×10³⁰". */
  public static String brief(BigInteger number) {
    if (number.abs().compareTo(SHOWN_IN_FULL) < 0) {
      return exact(number);
    }
    BigDecimal rounded = new BigDecimal(number).round(SHORT);
    int exponent = rounded.precision() - rounded.scale() - 1;
    return rounded.scaleByPowerOfTen(-exponent).toPlainString() + "×10" + superscript(exponent);
  }

  /** Returns a camera's scale as cells to pixels: "1:8", "2.5:1" or "2^40:1". */
  public static String scale(double scaleLog2) {
    if (scaleLog2 <= -16) {
      return "2^" + Math.round(-scaleLog2) + ":1";
    }
    double factor = Math.pow(2, Math.abs(scaleLog2));
    String text = String.format(Locale.ROOT, factor < 9.95 ? "%.1f" : "%,.0f", factor);
    // A scale that is only nearly whole keeps its ".0", since its cells are blended.
    String side = Math.abs(factor - Math.rint(factor)) < 1e-6 ? text.replace(".0", "") : text;
    return scaleLog2 >= 0 ? "1:" + side : side + ":1";
  }

  /**
   * Reads a count such as 1e12 or 2^100, with an optional sign.
   *
   * @throws IllegalArgumentException with a one-line reason
   * @throws org.lifescope.pattern.LimitException if it is too large
   */
  public static BigInteger parse(String text) {
    String number = text.strip();
    BigInteger size = Counts.parse(isSigned(number) ? number.substring(1).strip() : number);
    return number.startsWith("-") ? size.negate() : size;
  }

  static boolean isSigned(String text) {
    return text.strip().startsWith("+") || text.strip().startsWith("-");
  }

  /** Returns how far a value is from one end to the other: 0 to 1, and 0 if the ends are equal. */
  public static double share(BigInteger value, BigInteger from, BigInteger to) {
    BigInteger span = to.subtract(from);
    int dropped = Math.max(0, span.bitLength() - DOUBLE_BITS);
    double part = value.subtract(from).shiftRight(dropped).doubleValue();
    double share = span.signum() == 0 ? 0 : part / span.shiftRight(dropped).doubleValue();
    return Math.max(0, Math.min(1, share));
  }

  /** Returns the whole number nearest to a share of the way from one end to the other. */
  public static BigInteger atShare(double share, BigInteger from, BigInteger to) {
    BigDecimal part =
        new BigDecimal(to.subtract(from))
            .multiply(BigDecimal.valueOf(Math.max(0, Math.min(1, share))));
    return from.add(part.setScale(0, RoundingMode.HALF_UP).toBigInteger());
  }

  /** Returns the log of a positive number of any size, for a logarithmic axis. */
  public static double log2(BigInteger number) {
    int dropped = Math.max(0, number.bitLength() - DOUBLE_BITS);
    return dropped + Math.log(number.shiftRight(dropped).doubleValue()) / Math.log(2);
  }

  private static String superscript(int number) {
    StringBuilder text = new StringBuilder();
    Integer.toString(number).chars().forEach(c -> text.append(SUPERSCRIPTS.charAt(c - '0')));
    return text.toString();
  }
}
