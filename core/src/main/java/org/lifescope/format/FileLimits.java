package org.lifescope.format;

import java.math.BigInteger;
import org.lifescope.pattern.LimitException;
import org.lifescope.text.Numbers;

/** How much a file may hold. docs/formats.md states the same figures. */
final class FileLimits {
  /** The text of one file, unpacked. */
  static final long TEXT_BYTES = 1L << 30;

  static final long LINES = 100_000_000;

  /** Comments and other text that is not cells; also a stretch of blanks. */
  static final int PROSE_BYTES = 16 << 20;

  /** The digits of a number; 2^24000 has 7,225. */
  static final int DIGITS = 8_000;

  /** The width and height of a pattern in a format that goes row by row. */
  static final int FLAT_SIDE_LOG2 = 60;

  static final long RLE_CELLS = 250_000_000;
  static final long CLIPBOARD_CELLS = 20_000_000;
  static final long CLIPBOARD_BYTES = 64 << 20;
  static final long LISTED_CELLS = 20_000_000;
  static final long PLAINTEXT_AREA = 500_000_000;

  private FileLimits() {}

  static void checkText(long bytes) {
    if (bytes > TEXT_BYTES) {
      throw tooLargeToRead((TEXT_BYTES >> 30) + " GB when unpacked");
    }
  }

  static LimitException tooLargeToRead(String limit) {
    return new LimitException("the file is beyond the limit of " + limit);
  }

  /** Refuses to write more than {@code limit} of {@code what}. */
  static void checkWritable(BigInteger amount, long limit, String what) {
    if (amount.compareTo(BigInteger.valueOf(limit)) > 0) {
      throw new LimitException(
          "the pattern is beyond the limit of "
              + grouped(limit)
              + " "
              + what
              + "; save it as macrocell (.mc)");
    }
  }

  static String grouped(long number) {
    return Numbers.exact(BigInteger.valueOf(number));
  }
}
