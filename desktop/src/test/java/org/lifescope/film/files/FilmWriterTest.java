package org.lifescope.film.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.overlay.Colours;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.picture.Theme;
import org.lifescope.testing.Needs;
import org.lifescope.testing.SmallLife;

class FilmWriterTest {
  private static final Picture PICTURE =
      Picture.fitted(Universe.of(SmallLife.PULSAR), 64, 48, Theme.named(""));

  @TempDir Path folder;

  /**
   * Noise fills the table of strings many times over, and a flat image makes the longest strings.
   */
  @ParameterizedTest
  @CsvSource({"1, 1, 1", "2, 300, 200", "5, 7, 3", "256, 300, 200", "1, 2000, 2000", "17, 255, 1"})
  void theJdkDecodesWhatIsCompressed(int colours, int width, int height) throws IOException {
    int[] pixels =
        new Random(colours)
            .ints((long) width * height, 0, colours)
            .map(index -> index * 0x010307 & 0xFFFFFF)
            .toArray();
    ColourTable table = new ColourTable(pixels);
    ByteArrayOutputStream gif = new ByteArrayOutputStream();
    ByteBuffer head =
        ByteBuffer.allocate(23)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put("GIF89a".getBytes(StandardCharsets.US_ASCII))
            .putShort((short) width)
            .putShort((short) height)
            .put(new byte[] {0x70, 0, 0, ','});
    gif.writeBytes(
        head.putInt(0)
            .putShort((short) width)
            .putShort((short) height)
            .put((byte) (0x7f + table.bits()))
            .array());
    gif.writeBytes(table.bytes());
    Lzw.write(table.indicesOf(pixels), table.bits(), gif);
    gif.write(';');
    int[] read =
        ImageIO.read(new ByteArrayInputStream(gif.toByteArray()))
            .getRGB(0, 0, width, height, null, 0, width);
    assertThat(Arrays.equals(Arrays.stream(read).map(pixel -> pixel & 0xFFFFFF).toArray(), pixels))
        .isTrue();
  }

  @Test
  void moreColoursThanFitKeepTheCommonestAndComeCloseToTheRest() {
    int[] pixels =
        IntStream.range(0, 20_000)
            .map(
                i ->
                    i < 1024
                        ? Colours.mix(0x101020, i < 512 ? 0xffe000 : 0x4080ff, i % 512 / 511.0)
                        : 0x0b0e14)
            .toArray();
    ColourTable table = new ColourTable(pixels);
    byte[] indices = table.indicesOf(pixels);
    byte[] entries = table.bytes();
    for (int i = 0; i < pixels.length; i += i < 1024 ? 1 : 5000) {
      for (int channel = 0; channel < 3; channel++) {
        assertThat(entries[3 * (indices[i] & 0xFF) + channel] & 0xFF)
            .isCloseTo(pixels[i] >> (16 - 8 * channel) & 0xFF, within(i < 1024 ? 4 : 0));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "old.gif, old.gif",
    "old.png, old-0000.png",
    "old.mp4, old.mp4",
    "old.webm, old.webm"
  })
  void anUnfinishedFilmLeavesTheOldFileAndNothingElse(String name, String oldName)
      throws IOException {
    Needs.program("ffmpeg");
    Path old = Files.writeString(folder.resolve(oldName), "old");
    try (FilmWriter writer =
        FilmFormat.of(folder.resolve(name))
            .orElseThrow()
            .open(folder.resolve(name), notice -> {})) {
      writer.begin(PICTURE, 5, 10);
      writer.append(writer.encode(PICTURE));
    }
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly(oldName);
  }

  @Test
  void aMissingFfmpegIsNamedWithTheWayToInstallIt() {
    assertThatThrownBy(
            () ->
                new VideoWriter(
                    folder.resolve("ffmpeg").toString(),
                    folder.resolve("a.mp4"),
                    FilmFormat.MP4,
                    notice -> {}))
        .hasMessageContainingAll("need ffmpeg", "apt install ffmpeg");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aComplaintOfFfmpegIsPassedOnAndTheOldFileStays(@TempDir Path programs) throws IOException {
    Path failing =
        Files.writeString(
            programs.resolve("ffmpeg"), "#!/bin/sh\necho No space left on device >&2\n");
    Files.setPosixFilePermissions(failing, PosixFilePermissions.fromString("rwx------"));
    Path old = Files.writeString(folder.resolve("old.mp4"), "old");
    assertThatThrownBy(
            () -> {
              try (FilmWriter writer =
                  new VideoWriter(failing.toString(), old, FilmFormat.MP4, notice -> {})) {
                writer.begin(PICTURE, 1, 10);
                writer.append(writer.encode(PICTURE));
                writer.finish();
              }
            })
        .hasMessageContainingAll("No space left on device", "the old file is unchanged");
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("old.mp4");
  }
}
