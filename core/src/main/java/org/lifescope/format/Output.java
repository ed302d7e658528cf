package org.lifescope.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.lifescope.pattern.LimitException;
import org.lifescope.text.Printable;

/** Text on its way to a stream. It throws {@link UncheckedIOException}, to pass through walks. */
final class Output {
  /** Golly takes the tail of a line of more than 10,000 bytes for a line of data. */
  private static final int LONGEST_COMMENT = 2_000;

  private static final int LONGEST_NUMBER = 19;

  private final OutputStream out;
  private final long mostBytes;
  private final byte[] buffer = new byte[1 << 16];
  private int size;
  private long written;

  Output(OutputStream out, long mostBytes) {
    this.out = out;
    this.mostBytes = mostBytes;
  }

  static int digits(long number) {
    int digits = 1;
    for (long rest = number; rest >= 10; rest /= 10) {
      digits++;
    }
    return digits;
  }

  void symbol(char ascii) {
    if (size == buffer.length) {
      makeRoom();
    }
    buffer[size++] = (byte) ascii;
  }

  /** Writes a number from 0 up. */
  void number(long number) {
    if (size + LONGEST_NUMBER > buffer.length) {
      makeRoom();
    }
    int start = size;
    size += digits(number);
    long rest = number;
    for (int at = size - 1; at >= start; at--, rest /= 10) {
      buffer[at] = (byte) ('0' + rest % 10);
    }
  }

  void line(String text) {
    for (byte b : text.getBytes(UTF_8)) {
      symbol((char) b);
    }
    symbol('\n');
  }

  /** Writes every line of a description behind a mark, so that none can be taken for data. */
  void describe(Description description, String nameMark, String authorMark, String commentMark) {
    if (!description.name().isBlank()) {
      comment(nameMark, commentMark, description.name());
    }
    if (!description.author().isBlank()) {
      comment(authorMark, commentMark, description.author());
    }
    for (String comment : description.comments()) {
      for (String line : comment.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1)) {
        comment(commentMark, commentMark, line);
      }
    }
  }

  private void comment(String firstMark, String laterMark, String text) {
    String printable = Printable.blanked(text);
    int start = 0;
    do {
      int end = Math.min(printable.length(), start + LONGEST_COMMENT);
      end +=
          end > 0 && end < printable.length() && Character.isLowSurrogate(printable.charAt(end))
              ? 1
              : 0;
      line(
          ((start == 0 ? firstMark : laterMark) + printable.substring(start, end)).stripTrailing());
      start = end;
    } while (start < printable.length());
  }

  /** A text that fits the buffer is always finished; a longer one ends at an interrupt. */
  private void makeRoom() {
    InterruptibleStream.checkInterrupt();
    flush();
  }

  void flush() {
    written += size;
    if (written > mostBytes) {
      throw new LimitException(
          "the pattern's text is beyond the limit of "
              + (mostBytes >> 20)
              + " MB; macrocell (.mc) is the smallest format");
    }
    try {
      out.write(buffer, 0, size);
      size = 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
