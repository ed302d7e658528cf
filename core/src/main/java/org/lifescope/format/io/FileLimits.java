package org.lifescope.format.io;

import java.math.BigInteger;
import org.lifescope.pattern.LimitException;
import org.lifescope.text.Numbers;

/** How much a file may hold. docs/formats.md states the same figures. */
public final class FileLimits {
  /** The text of one file, unpacked. */
  public static final long TEXT_BYTES = 1L << 30;

  public static final long LINES = 100_000_000;

  /** All the text that is not cells, such as comments. It also limits one stretch of blanks. */
  public static final int PROSE_CHARS = 16 << 20;

  /** The digits of one number. The largest position, 2^24000, has 7,225. */
  public static final int NUMBER_DIGITS = 8_000;

  /** The width and height of a pattern in a format that goes row by row. */
  public static final int ROW_FORMAT_SIDE_LOG2 = 60;

  public static final long RLE_CELLS = 250_000_000;
  public static final long CLIPBOARD_CELLS = 20_000_000;
  public static final long CLIPBOARD_BYTES = 64 << 20;
  public static final long LISTED_CELLS = 20_000_000;
  public static final long PLAINTEXT_AREA = 500_000_000;

  private FileLimits() {}

  public static void checkText(long bytes) {
    if (bytes > TEXT_BYTES) {
      throw tooLargeToRead((TEXT_BYTES >> 30) + " GB when unpacked");
    }
  }

  public static LimitException tooLargeToRead(String limit) {
    return new LimitException("the file is beyond the limit of " + limit);
  }

  /** Refuses to write more than {@code limit} of {@code what}. */
  public static void checkWritable(BigInteger amount, long limit, String what) {
    if (amount.compareTo(BigInteger.valueOf(limit)) > 0) {
      String beyond = "the pattern is beyond the limit of " + grouped(limit) + " " + what;
      throw new LimitException(beyond + "; save it as macrocell (.mc)");
    }
  }

  /** Refuses to read more than {@code limit} of {@code what}. */
  public static void checkReadable(long amount, long limit, String what) {
    if (amount > limit) {
      throw tooLargeToRead(grouped(limit) + " " + what);
    }
  }

  private static String grouped(long number) {
    return Numbers.exact(BigInteger.valueOf(number));
  }
}
