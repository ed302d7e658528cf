package org.lifescope.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes whole numbers of any size for people to read. */
public final class Numbers {
  private static final BigInteger BRIEF_IN_FULL_BELOW = BigInteger.TEN.pow(12);
  private static final int MOST_BITS_IN_PROSE = 80;
  private static final MathContext FOUR_DIGITS = new MathContext(4, RoundingMode.HALF_UP);
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

  private Numbers() {}

  /** Returns every digit, in groups: "1,120,270". */
  public static String exact(BigInteger number) {
    // String.format would add 8 ms to every start, to load its locales.
    StringBuilder digits = new StringBuilder(number.abs().toString());
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return (number.signum() < 0 ? "-" : "") + digits;
  }

  /** Returns {@link #exact} up to twelve digits and "1.268×10³⁰" beyond, to fit in a window. */
  public static String brief(BigInteger number) {
    if (number.abs().compareTo(BRIEF_IN_FULL_BELOW) < 0) {
      return exact(number);
    }
    BigDecimal rounded = new BigDecimal(number).round(FOUR_DIGITS);
    int exponent = rounded.precision() - rounded.scale() - 1;
    StringBuilder text = new StringBuilder(rounded.scaleByPowerOfTen(-exponent) + "×10");
    Integer.toString(exponent).chars().forEach(c -> text.append(SUPERSCRIPTS.charAt(c - '0')));
    return text.toString();
  }

  /** Returns {@link #exact} up to 2^80 and "about 1.268e30" beyond, which any terminal can show. */
  public static String inProse(BigInteger number) {
    return number.bitLength() <= MOST_BITS_IN_PROSE
        ? exact(number)
        : String.format(Locale.ROOT, "about %.3e", new BigDecimal(number)).replace("+", "");
  }
}
