package org.lifescope.film.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.lifescope.picture.Picture;

/** A GIF that loops for ever. Each frame is whole, and has a table of colours of its own. */
final class GifWriter implements FilmWriter {
  /** Delays are in hundredths of a second, and browsers slow down any that is less than two. */
  private static final int MAX_FRAMES_PER_SECOND = 50;

  private static final byte[] LOOP_FOR_EVER =
      "!\u00ff\u000bNETSCAPE2.0\3\1\0\0\0".getBytes(StandardCharsets.ISO_8859_1);
  private static final int EIGHT_BITS_A_CHANNEL = 0x70;
  private static final int OWN_TABLE = 0x80;

  private final Path out;
  private final Consumer<String> notices;
  private final WorkFolder work;
  private final Path file;
  private int framesPerSecond = 1;
  private int count;

  GifWriter(Path out, Consumer<String> notices) throws IOException {
    this.out = out;
    this.notices = notices;
    work = new WorkFolder(out);
    file = work.file("film.gif");
  }

  @Override
  public void begin(Picture first, int frames, int wantedRate) throws IOException {
    framesPerSecond = Math.min(wantedRate, MAX_FRAMES_PER_SECOND);
    if (framesPerSecond < wantedRate) {
      notices.accept(
          "a GIF plays at most "
              + MAX_FRAMES_PER_SECOND
              + " frames a second, so it will be slower than asked");
    }
    ByteBuffer screen = record(13).put("GIF89a".getBytes(StandardCharsets.ISO_8859_1));
    write(putSize(screen, first).put((byte) EIGHT_BITS_A_CHANNEL).array());
    write(LOOP_FOR_EVER);
  }

  @Override
  public byte[] encode(Picture picture) {
    int[] pixels = picture.pixels();
    ColourTable table = new ColourTable(pixels);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes(
        putSize(record(10).put((byte) ',').putInt(0), picture)
            .put((byte) (OWN_TABLE | (table.bits() - 1)))
            .array());
    bytes.writeBytes(table.bytes());
    Lzw.write(table.indicesOf(pixels), table.bits(), bytes);
    return bytes.toByteArray();
  }

  @Override
  public void append(byte[] frame) throws IOException {
    // The delays are rounded so that their sum stays right.
    int delay = hundredthsAt(count + 1) - hundredthsAt(count);
    count++;
    write(record(8).put(new byte[] {'!', (byte) 0xf9, 4, 0}).putShort((short) delay).array());
    write(frame);
  }

  @Override
  public void finish() throws IOException {
    write(new byte[] {';'});
    work.deliver(file);
  }

  @Override
  public String result() {
    return out.toString();
  }

  @Override
  public void close() throws IOException {
    work.close();
  }

  private int hundredthsAt(int frame) {
    return (int) Math.round(100.0 * frame / framesPerSecond);
  }

  private void write(byte[] bytes) throws IOException {
    work.attempt(
        () -> Files.write(file, bytes, StandardOpenOption.CREATE, StandardOpenOption.APPEND));
  }

  private static ByteBuffer record(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static ByteBuffer putSize(ByteBuffer record, Picture picture) {
    return record
        .putShort((short) picture.camera().width())
        .putShort((short) picture.camera().height());
  }
}
