package org.lifescope.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.format.common.FileContent;
import org.lifescope.format.common.FileContent.RuleCopy;
import org.lifescope.format.io.TextWriter;
import org.lifescope.format.macrocell.MacrocellFormat;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.testing.Cell;
import org.lifescope.testing.Needs;

/** Promptness is measured in bytes handled after the interrupt, never in time. */
@Timeout(120)
class InterruptedFilesTest {
  private static final Pattern SOUP = Cell.patternOf(Cell.soup(new Random(1), 0, 0, 700, 700));

  @TempDir Path folder;

  @AfterEach
  void clearTheFlag() {
    Thread.interrupted();
  }

  @Test
  void streamIsReadNoFurther() throws IOException {
    byte[] text = PatternFiles.toRle(Universe.of(SOUP), Description.NONE).getBytes(UTF_8);
    byte[] longText = ("x = 0, y = 0\n" + (" ".repeat(999) + "o\n").repeat(9_000)).getBytes(UTF_8);
    for (byte[] bytes : List.of(text, Samples.gzip(text), zip(text), longText)) {
      InterruptingStream in = new InterruptingStream(bytes);
      assertThatThrownBy(() -> PatternFiles.read(in, "pipe"))
          .isInstanceOf(InterruptedIOException.class)
          .hasMessage("reading pipe was interrupted");
      assertThat(Thread.interrupted()).isTrue();
      assertThat(in.available()).isEqualTo(InterruptingStream.BYTES_LEFT);
    }
  }

  @Test
  void fileZipAndTextAreNotRead() throws IOException {
    Path file = Files.writeString(folder.resolve("a.rle"), Samples.RLE);
    Path zip = Files.write(folder.resolve("a.zip"), zip(Samples.RLE.getBytes(UTF_8)));
    for (Callable<?> read :
        List.<Callable<?>>of(
            () -> PatternFiles.read(file),
            () -> PatternFiles.read(zip),
            () -> PatternFiles.parse(Samples.RLE, "text"))) {
      Thread.currentThread().interrupt();
      assertThatThrownBy(read::call).isInstanceOf(InterruptedIOException.class);
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void waitForAStreamEnds() throws Exception {
    try (PipedOutputStream out = new PipedOutputStream();
        PipedInputStream in = new PipedInputStream(out, 16)) {
      assertEndsWhileWaiting(() -> PatternFiles.read(in, "pipe"), () -> out);
    }
  }

  @Test
  void waitForANamedPipeEnds() throws Exception {
    Needs.program("mkfifo");
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    assertEndsWhileWaiting(() -> PatternFiles.read(pipe), () -> Files.newOutputStream(pipe));
  }

  /** The pipe stays open and silent, so nothing but the interrupt can end the reading. */
  private static void assertEndsWhileWaiting(Callable<?> read, Callable<OutputStream> pipe)
      throws Exception {
    FutureTask<Boolean> flagAfterwards =
        new FutureTask<>(
            () -> {
              assertThatThrownBy(read::call).isInstanceOf(InterruptedIOException.class);
              return Thread.interrupted();
            });
    Thread reader = new Thread(flagAfterwards);
    reader.start();
    try (OutputStream out = pipe.call()) {
      out.write("x = 3, y = 3\n".getBytes(UTF_8));
      reader.interrupt();
      assertThat(flagAfterwards.get()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {".rle", ".mc", ".cells", ".lif", ".rle.gz"})
  void saveLeavesTheOldFile(String extension) throws IOException {
    Path file = Files.writeString(folder.resolve("a" + extension), "old");
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> PatternFiles.write(Universe.of(SOUP), Description.NONE, file))
        .isInstanceOf(InterruptedIOException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 300})
  void writerStopsWithinOneBuffer(int positionLog2) {
    BigInteger position = BigInteger.ONE.shiftLeft(positionLog2);
    Universe universe = Universe.of(SOUP.translate(position, position));
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    TextWriter out = new TextWriter(text, Long.MAX_VALUE);
    Thread.currentThread().interrupt();
    assertThatThrownBy(
            () ->
                new MacrocellFormat()
                    .write(new FileContent(universe, Description.NONE, RuleCopy.NONE), out))
        .isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> PatternFiles.toRle(universe, Description.NONE))
        .isInstanceOf(CancellationException.class);
    assertThat(text.size()).isZero();
    assertThat(Thread.interrupted()).isTrue();
  }

  private static byte[] zip(byte[] content) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(packed)) {
      out.putNextEntry(new ZipEntry("a.rle"));
      out.write(content);
    }
    return packed.toByteArray();
  }

  /** Interrupts its reader shortly before its end. */
  private static final class InterruptingStream extends ByteArrayInputStream {
    static final int BYTES_LEFT = 1_000;

    InterruptingStream(byte[] bytes) {
      super(bytes);
    }

    @Override
    public synchronized int read(byte[] target, int offset, int length) {
      int before = available() - BYTES_LEFT;
      int read = super.read(target, offset, before > 0 ? Math.min(length, before) : length);
      if (available() == BYTES_LEFT) {
        Thread.currentThread().interrupt();
      }
      return read;
    }
  }
}
