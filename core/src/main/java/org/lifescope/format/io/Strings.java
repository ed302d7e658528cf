package org.lifescope.format.io;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Limits;

/** Scans and quotes a file's text. It avoids regular expressions, which are slow to start. */
public final class Strings {
  public static final String DIGITS = "0123456789";
  public static final String BLANKS = " \t";

  private static final int DIGITS_IN_ANY_LONG = 18;
  private static final int LONGEST_QUOTE = 40;
  private static final int LONGEST_QUOTED_RULE = 120;

  private Strings() {}

  /** Quotes the start of some text for a message. */
  public static String quote(String text) {
    return quote(text, LONGEST_QUOTE);
  }

  /** Quotes a rule, with room for a whole MAP string. */
  public static String quoteRule(String rule) {
    return quote(rule, LONGEST_QUOTED_RULE);
  }

  private static String quote(String text, int longest) {
    return '"' + (text.length() > longest ? text.substring(0, longest) + "..." : text) + '"';
  }

  /** Returns the fault of a character that does not belong in a place, such as "in a leaf". */
  public static ContentException unexpected(char symbol, String place) {
    String code = symbol < 0x80 ? "byte 0x%x" : "character U+%04X";
    String name = symbol > ' ' && symbol < 0x7f ? "'" + symbol + "'" : code.formatted((int) symbol);
    return new ContentException("unexpected " + name + " " + place);
  }

  /** Lists two or more choices for a message, as in "a, b or c". */
  public static String alternatives(List<String> choices) {
    int last = choices.size() - 1;
    return String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
  }

  /** Ignores case, as does {@link #endsWith}. */
  public static boolean startsWith(String text, String prefixInAnyCase) {
    return text.regionMatches(true, 0, prefixInAnyCase, 0, prefixInAnyCase.length());
  }

  public static boolean endsWith(String text, String suffixInAnyCase) {
    int length = suffixInAnyCase.length();
    return text.regionMatches(true, text.length() - length, suffixInAnyCase, 0, length);
  }

  /** Returns the first index from {@code start} whose character is not one of {@code symbols}. */
  public static int skip(String text, int start, String symbols) {
    int at = start;
    while (at < text.length() && symbols.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  /** Returns the first index from {@code start} of one of {@code symbols}, or the length. */
  public static int find(String text, int start, String symbols) {
    int at = start;
    while (at < text.length() && symbols.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return at;
  }

  public static boolean consistsOf(String text, String symbols) {
    return skip(text, 0, symbols) == text.length();
  }

  public static boolean containsAny(String text, String symbols) {
    return find(text, 0, symbols) < text.length();
  }

  /** Returns the words between the separators, none of them empty. */
  public static List<String> split(String text, String separators) {
    List<String> words = new ArrayList<>();
    int start = skip(text, 0, separators);
    while (start < text.length()) {
      int end = find(text, start, separators);
      words.add(text.substring(start, end));
      start = skip(text, end, separators);
    }
    return words;
  }

  /**
   * Reads a whole number with an optional sign, or returns null.
   *
   * @throws LimitException if it is beyond the limits
   */
  public static @Nullable BigInteger integer(String text) {
    String digits = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
    if (digits.isEmpty() || !consistsOf(digits, DIGITS)) {
      return null;
    }
    if (digits.length() > FileLimits.NUMBER_DIGITS) {
      throw new LimitException(
          "a number is beyond the limit of " + FileLimits.NUMBER_DIGITS + " digits");
    }
    return digits.length() <= DIGITS_IN_ANY_LONG
        ? BigInteger.valueOf(Long.parseLong(text))
        : Limits.check(new BigInteger(text), "a number");
  }
}
