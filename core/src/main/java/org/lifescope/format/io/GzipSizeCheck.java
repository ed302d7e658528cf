package org.lifescope.format.io;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Passes on the content of a gzip, and refuses one beyond the size limit early. Once the content
 * proves large, it unpacks the whole gzip a second time only to count the bytes, which is many
 * times quicker than parsing them.
 */
public final class GzipSizeCheck extends FilterInputStream {
  private static final long LARGE_BYTES = 32 << 20;

  private final Opener gzip;
  private long bytesPassed;

  /** Opens the gzip again from its start. It may give only the first part. */
  @FunctionalInterface
  public interface Opener {
    InputStream open() throws IOException;
  }

  public GzipSizeCheck(InputStream content, Opener gzip) {
    super(content);
    this.gzip = gzip;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    int count = in.read(target, offset, length);
    if (bytesPassed < LARGE_BYTES && bytesPassed + count >= LARGE_BYTES) {
      try (InputStream again = gzip.open()) {
        Unpacker.open(again).copyTo(OutputStream.nullOutputStream());
      } catch (EOFException e) {
        // It is within the limit as far as it goes. If it is cut short, parsing will say so.
      }
    }
    bytesPassed += Math.max(count, 0);
    return count;
  }
}
