package org.lifescope.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.lifescope.overlay.Colours;

/** Writes a PNG row by row. ImageIO would start AWT, which can hang beside LWJGL on macOS. */
final class Png {
  private static final long SIGNATURE = 0x89504E470D0A1A0AL;
  private static final byte[] EIGHT_BIT_RGB = {8, 2, 0, 0, 0};
  private static final int NO_FILTER = 0;
  private static final int CHUNK_BYTES = 1 << 16;

  private Png() {}

  /** Writes the rows that {@code rows} gives, from the top, each pixel as 0xRRGGBB. */
  static void write(int width, int height, IntFunction<int[]> rows, OutputStream stream)
      throws IOException {
    DataOutputStream out = new DataOutputStream(stream);
    out.writeLong(SIGNATURE);
    chunk(
        out,
        "IHDR",
        ByteBuffer.allocate(13).putInt(width).putInt(height).put(EIGHT_BIT_RGB).array());
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream deflater = new DeflaterOutputStream(packed)) {
      for (int y = 0; y < height; y++) {
        deflater.write(NO_FILTER);
        deflater.write(Colours.bytesOf(rows.apply(y)));
        if (packed.size() >= CHUNK_BYTES) {
          chunk(out, "IDAT", packed.toByteArray());
          packed.reset();
        }
      }
    }
    chunk(out, "IDAT", packed.toByteArray());
    chunk(out, "IEND", new byte[0]);
    out.flush();
  }

  private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
    CRC32 check = new CRC32();
    check.update(type.getBytes(US_ASCII));
    check.update(data);
    out.writeInt(data.length);
    out.writeBytes(type);
    out.write(data);
    out.writeInt((int) check.getValue());
  }
}
