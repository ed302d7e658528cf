package org.lifescope.format;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * The unpacked text of a gzip. Once that proves large, it measures the whole by unpacking alone,
 * which is many times quicker than parsing, so that a file past the limit is refused soon.
 */
final class SizeProbe extends FilterInputStream {
  private static final long LARGE_BYTES = 32 << 20;

  private final Packed packed;
  private long passed;

  /** Opens the gzip again from its start. It may give only the first part. */
  @FunctionalInterface
  interface Packed {
    InputStream open() throws IOException;
  }

  SizeProbe(InputStream text, Packed packed) {
    super(text);
    this.packed = packed;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    int count = in.read(target, offset, length);
    if (passed < LARGE_BYTES && passed + count >= LARGE_BYTES) {
      measure();
    }
    passed += Math.max(count, 0);
    return count;
  }

  private void measure() throws IOException {
    try (InputStream again = packed.open()) {
      InputStream unpacked = Unpacker.open(again).bytes();
      byte[] buffer = new byte[1 << 16];
      long size = 0;
      for (int count = 0; count >= 0; count = unpacked.read(buffer)) {
        size += count;
        FileLimits.checkText(size);
      }
    } catch (EOFException e) {
      // Within the limit as far as it goes. If the gzip itself is cut short, its reader will say
      // so.
    }
  }
}
