package org.lifescope.format;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The unpacked text of a gzip file. Once that proves large, it measures the whole by unpacking
 * alone, which is many times quicker than parsing, so that a file past the limit is refused soon.
 */
final class SizeProbe extends FilterInputStream {
  private static final long LARGE_BYTES = 32 << 20;

  private final Path file;
  private long passed;

  SizeProbe(InputStream text, Path file) {
    super(text);
    this.file = file;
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
    try (InputStream packed = Files.newInputStream(file)) {
      InputStream unpacked = Unpacker.open(packed).bytes();
      byte[] buffer = new byte[1 << 16];
      long size = 0;
      for (int count = 0; count >= 0; count = unpacked.read(buffer)) {
        size += count;
        FileLimits.checkText(size);
      }
    }
  }
}
