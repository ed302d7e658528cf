package org.lifescope.format.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Takes the gzip layers off a stream, and tells whether a zip is inside. */
public final class Unpacker {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final byte[] GZIP = {0x1f, (byte) 0x8b};
  private static final byte[] ZIP = {'P', 'K', 3, 4};
  private static final byte[] EMPTY_ZIP = {'P', 'K', 5, 6};

  /** A browser may compress a download that is compressed already. */
  private static final int MOST_GZIP_LAYERS = 4;

  private final InputStream content;
  private final boolean wasGzip;

  private Unpacker(InputStream in) {
    wasGzip = in instanceof GZIPInputStream;
    content = new BufferedInputStream(new InterruptibleStream(in), BUFFER_BYTES);
  }

  public static Unpacker open(InputStream in) throws IOException {
    Unpacker unpacker = new Unpacker(in);
    for (int layers = 0; unpacker.startsWith(GZIP); layers++) {
      if (layers == MOST_GZIP_LAYERS) {
        throw new ZipException("gzip is nested more than " + MOST_GZIP_LAYERS + " deep");
      }
      unpacker = new Unpacker(new GZIPInputStream(unpacker.content, BUFFER_BYTES));
    }
    return unpacker;
  }

  public boolean wasGzip() {
    return wasGzip;
  }

  public boolean isZip() throws IOException {
    return startsWith(ZIP) || startsWith(EMPTY_ZIP);
  }

  /** Copies the content, and throws a LimitException once it is larger than a file may be. */
  public void copyTo(OutputStream out) throws IOException {
    byte[] buffer = new byte[BUFFER_BYTES];
    long size = 0;
    for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
      size += count;
      FileLimits.checkText(size);
      out.write(buffer, 0, count);
    }
  }

  public InputStream bytes() {
    return content;
  }

  private boolean startsWith(byte[] signature) throws IOException {
    content.mark(signature.length);
    byte[] head = content.readNBytes(signature.length);
    content.reset();
    return Arrays.equals(head, signature);
  }
}
