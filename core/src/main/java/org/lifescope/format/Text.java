package org.lifescope.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Limits;

/** Small jobs on a file's text. They avoid regular expressions, which are slow to start. */
final class Text {
  static final String DIGITS = "0123456789";

  private static final int DIGITS_IN_ANY_LONG = 18;
  private static final int LONGEST_QUOTE = 40;
  private static final int LONGEST_QUOTED_RULE = 120;

  private Text() {}

  /** Decodes UTF-8 or, failing that, Latin-1 as Windows extends it. */
  static String decode(byte[] bytes, int start, int end) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, start, end - start)).toString();
    } catch (CharacterCodingException e) {
      return new String(bytes, start, end - start, Charset.forName("windows-1252"));
    }
  }

  /** Quotes the start of some text for a message. */
  static String quote(String text) {
    return quote(text, LONGEST_QUOTE);
  }

  /** Quotes a rule, with room for a whole MAP string. */
  static String quoteRule(String rule) {
    return quote(rule, LONGEST_QUOTED_RULE);
  }

  private static String quote(String text, int longest) {
    return '"' + (text.length() > longest ? text.substring(0, longest) + "..." : text) + '"';
  }

  /** Names a byte of a line for a message. */
  static String symbol(int b) {
    return b > ' ' && b < 0x7f ? "'" + (char) b + "'" : "byte 0x" + Integer.toHexString(b & 0xff);
  }

  static boolean startsWith(String text, String prefixInAnyCase) {
    return text.regionMatches(true, 0, prefixInAnyCase, 0, prefixInAnyCase.length());
  }

  static boolean endsWith(String text, String suffixInAnyCase) {
    int length = suffixInAnyCase.length();
    return text.regionMatches(true, text.length() - length, suffixInAnyCase, 0, length);
  }

  /** Returns the first index from {@code start} whose character is not one of {@code symbols}. */
  static int skip(String text, int start, String symbols) {
    int at = start;
    while (at < text.length() && symbols.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  /** Returns the first index from {@code start} of one of {@code symbols}, or the length. */
  static int find(String text, int start, String symbols) {
    int at = start;
    while (at < text.length() && symbols.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return at;
  }

  static boolean consistsOf(String text, String symbols) {
    return skip(text, 0, symbols) == text.length();
  }

  static boolean containsAny(String text, String symbols) {
    return find(text, 0, symbols) < text.length();
  }

  static List<String> split(String text, String separators) {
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
  static @Nullable BigInteger integer(String text) {
    String digits = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
    if (digits.isEmpty() || !consistsOf(digits, DIGITS)) {
      return null;
    }
    if (digits.length() > FileLimits.DIGITS) {
      throw new LimitException("a number is beyond the limit of " + FileLimits.DIGITS + " digits");
    }
    return digits.length() <= DIGITS_IN_ANY_LONG
        ? BigInteger.valueOf(Long.parseLong(text))
        : Limits.check(new BigInteger(text), "a number");
  }
}
