package org.lifescope.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.tree.InterruptCheck;

/**
 * Writes text to a stream as UTF-8, up to a limit. It throws {@link UncheckedIOException}, so that
 * a walk over a pattern can call it.
 */
public final class TextWriter {

  private static final int LONGEST_NUMBER = 19;

  private final OutputStream out;
  private final long mostBytes;
  private final byte[] buffer = new byte[1 << 16];
  private int size;
  private long bytesWritten;

  public TextWriter(OutputStream out, long mostBytes) {
    this.out = out;
    this.mostBytes = mostBytes;
  }

  /** Counts the digits of a number from 0 up. */
  public static int digits(long number) {
    int digits = 1;
    for (long rest = number; rest >= 10; rest /= 10) {
      digits++;
    }
    return digits;
  }

  public void symbol(char ascii) {
    if (size == buffer.length) {
      makeRoom();
    }
    buffer[size++] = (byte) ascii;
  }

  /** Writes a number from 0 up. */
  public void number(long number) {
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

  public void line(String text) {
    for (byte b : text.getBytes(UTF_8)) {
      symbol((char) b);
    }
    symbol('\n');
  }

  /** A text that fits the buffer is always finished; a longer one ends at an interrupt. */
  private void makeRoom() {
    InterruptCheck.throwIfInterrupted();
    flush();
  }

  public void flush() {
    bytesWritten += size;
    if (bytesWritten > mostBytes) {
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
