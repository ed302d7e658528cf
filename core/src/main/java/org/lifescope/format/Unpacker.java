package org.lifescope.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Undoes gzip and wide encodings, which it knows by their first bytes. */
final class Unpacker {
  private static final int HEAD_BYTES = 4;
  private static final int BUFFER_BYTES = 1 << 16;

  /** A browser may compress a download that is compressed already. */
  private static final int MOST_GZIP_LAYERS = 4;

  private final PushbackInputStream bytes;
  private final byte[] head;
  private final boolean wasGzip;

  private Unpacker(InputStream in) throws IOException {
    wasGzip = in instanceof GZIPInputStream;
    bytes =
        new PushbackInputStream(new InterruptibleStream(in), HEAD_BYTES) {
          // GZIPInputStream looks for a further member only if this is positive.
          @Override
          public int available() {
            return 1;
          }
        };
    head = bytes.readNBytes(HEAD_BYTES);
    bytes.unread(head);
  }

  static Unpacker open(InputStream in) throws IOException {
    Unpacker unpacker = new Unpacker(in);
    for (int layers = 0; unpacker.startsWith(0x1f, 0x8b); layers++) {
      if (layers == MOST_GZIP_LAYERS) {
        throw new ZipException("gzip is nested more than " + MOST_GZIP_LAYERS + " deep");
      }
      unpacker = new Unpacker(new GZIPInputStream(unpacker.bytes, BUFFER_BYTES));
    }
    return unpacker;
  }

  boolean wasGzip() {
    return wasGzip;
  }

  boolean isZip() {
    return startsWith('P', 'K', 3, 4) || startsWith('P', 'K', 5, 6);
  }

  InputStream bytes() {
    return bytes;
  }

  /** Returns the content in an encoding that agrees with ASCII. */
  InputStream text() {
    Charset wide = wideCharset();
    return wide == null ? bytes : new Utf8Stream(new InputStreamReader(bytes, wide));
  }

  private @Nullable Charset wideCharset() {
    if (startsWith(0xff, 0xfe, 0, 0)) {
      return Charset.forName("UTF-32LE");
    }
    if (startsWith(0, 0, 0xfe, 0xff)) {
      return Charset.forName("UTF-32BE");
    }
    if (startsWith(0xff, 0xfe) || hasZerosAt(1, 3)) {
      return UTF_16LE;
    }
    return startsWith(0xfe, 0xff) || hasZerosAt(0, 2) ? UTF_16BE : null;
  }

  private boolean hasZerosAt(int first, int second) {
    return head.length == HEAD_BYTES
        && head[first] == 0
        && head[second] == 0
        && head[first ^ 1] > 0;
  }

  private boolean startsWith(int... signature) {
    int[] found = new int[Math.min(head.length, signature.length)];
    for (int i = 0; i < found.length; i++) {
      found[i] = head[i] & 0xff;
    }
    return Arrays.equals(found, signature);
  }

  private static final class Utf8Stream extends InputStream {
    private final Reader reader;
    private final CharsetEncoder encoder =
        UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final CharBuffer chars = CharBuffer.allocate(BUFFER_BYTES / 4);
    private final ByteBuffer encoded = ByteBuffer.allocate(BUFFER_BYTES).limit(0);

    Utf8Stream(Reader reader) {
      this.reader = reader;
    }

    @Override
    public int read() throws IOException {
      return fill() ? encoded.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      if (!fill()) {
        return -1;
      }
      int count = Math.min(length, encoded.remaining());
      encoded.get(target, offset, count);
      return count;
    }

    private boolean fill() throws IOException {
      while (!encoded.hasRemaining()) {
        if (reader.read(chars) < 0) {
          return false;
        }
        encoder.encode(chars.flip(), encoded.clear(), false);
        chars.compact();
        encoded.flip();
      }
      return true;
    }
  }
}
