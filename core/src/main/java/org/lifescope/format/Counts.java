package org.lifescope.format;

import static org.lifescope.format.io.Strings.DIGITS;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Pattern;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Limits;
import org.lifescope.text.Printable;

/** Whole numbers as people type them. */
public final class Counts {
  private Counts() {}

  /** Reads a count as {@link #parse} does, after a plus or minus sign if there is one. */
  public static BigInteger parseSigned(String text) {
    String number = text.strip();
    BigInteger size = parse(number.replaceFirst("^[+-]\\s*", ""));
    return number.startsWith("-") ? size.negate() : size;
  }

  /**
   * Reads a count such as {@code 1103}, {@code 1,000}, {@code 2^100}, {@code 1e12}, {@code 2.5e11}
   * or {@code 3*10^30}. A power may also be written {@code 2**100}, since the Windows command
   * prompt removes a caret.
   *
   * @throws NumberFormatException with a one-line reason, if it is not a whole number from 0 up
   * @throws LimitException if it is beyond {@link Limits}
   */
  public static BigInteger parse(String text) {
    if (text.length() > 2 * FileLimits.NUMBER_DIGITS) {
      throw beyondLimit(text);
    }
    BigDecimal product = BigDecimal.ONE;
    for (String factor : text.replace("**", "^").replace('×', '*').split("\\*", -1)) {
      product = checked(product.multiply(factor(factor, text)), text);
    }
    try {
      return Limits.check(product.toBigIntegerExact(), quote(text));
    } catch (ArithmeticException e) {
      throw new NumberFormatException(quote(text) + " is not a whole number");
    }
  }

  private static BigDecimal factor(String factor, String text) {
    String lower = factor.toLowerCase(Locale.ROOT);
    int mark = Strings.find(lower, 0, "^e");
    BigDecimal first = decimal(lower.substring(0, mark), text);
    if (mark == lower.length()) {
      return first;
    }
    String rest = lower.substring(mark + 1);
    BigDecimal exponent = decimal(rest.startsWith("+") ? rest.substring(1) : rest, text);
    if (exponent.scale() > 0 || (lower.charAt(mark) == '^' && first.scale() > 0)) {
      throw malformed(text);
    }
    return lower.charAt(mark) == '^'
        ? power(first.toBigInteger(), exponent.toBigInteger(), text)
        : first.multiply(power(BigInteger.TEN, exponent.toBigInteger(), text));
  }

  private static BigDecimal power(BigInteger base, BigInteger exponent, String text) {
    if (base.bitLength() <= 1) {
      return new BigDecimal(base.pow(exponent.signum()));
    }
    BigInteger leastBits = exponent.multiply(BigInteger.valueOf(base.bitLength() - 1));
    if (leastBits.compareTo(BigInteger.valueOf(Limits.MAX_LOG2)) > 0) {
      throw beyondLimit(text);
    }
    return new BigDecimal(base.pow(exponent.intValue()));
  }

  private static BigDecimal decimal(String part, String text) {
    String number = part.replace('\u00a0', ' ').replace('\u202f', ' ').strip();
    if (!number.isEmpty() && Strings.consistsOf(number, DIGITS)) {
      return new BigDecimal(number);
    }
    // Groups must be of three digits, since "1,5" is one and a half in much of the world.
    if (!Pattern.matches("(\\d++|\\d{1,3}([,_ ]\\d{3})++)(\\.\\d++)?", number)) {
      throw malformed(text);
    }
    if (text.strip().matches("\\d{1,3}\\.000")) {
      throw new NumberFormatException(quote(text) + " is ambiguous: write it without the point");
    }
    return new BigDecimal(number.replaceAll("[,_ ]", ""));
  }

  private static BigDecimal checked(BigDecimal value, String text) {
    if (value.unscaledValue().bitLength() > 4 * Limits.MAX_LOG2) {
      throw beyondLimit(text);
    }
    return value;
  }

  private static NumberFormatException malformed(String text) {
    return new NumberFormatException(
        quote(text) + " is not a count such as 1103, 2**100, 2^100, 1e12 or 3*10^30");
  }

  private static LimitException beyondLimit(String text) {
    return new LimitException(quote(text) + " is beyond the limit of 2^" + Limits.MAX_LOG2);
  }

  private static String quote(String text) {
    return Printable.blanked(Strings.quote(text));
  }
}
