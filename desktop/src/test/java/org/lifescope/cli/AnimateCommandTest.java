package org.lifescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.testing.Cell;
import org.lifescope.testing.Needs;
import org.lifescope.testing.SmallLife;

class AnimateCommandTest {
  private static final String GLIDER = "bo$2bo$3o!";
  private static final String R_PENTOMINO = "b2o$2o$bo!";
  private static final String LABELLED =
      "#C [[ LABEL 0 -3 6 \"At #G\" ARROW 9 9 2 2 6 ]]\n" + R_PENTOMINO;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"6", "2.5", "1/3"})
  void aFrameEqualsWhatRenderGives(String zoom) throws IOException {
    List<String> view =
        List.of("--size", "161x120", "--centre", "-3,2", "--zoom", zoom, "--theme", "paper");
    run(
        LABELLED,
        "animate",
        view,
        "-o",
        folder.resolve("f.png"),
        "-g",
        "100",
        "--step",
        "7",
        "--frames",
        "4");
    for (int frame = 0; frame < 4; frame++) {
      run(LABELLED, "render", view, "-o", folder.resolve("one.png"), "-g", 100 + 7 * frame);
      assertThat(folder.resolve("f-000" + frame + ".png"))
          .hasSameBinaryContentAs(folder.resolve("one.png"));
    }
    assertThat(folder.toFile().list()).hasSize(5);
  }

  @Test
  void aGifHasTheCellsOfANaiveLifeAndLoopsAtItsRate() throws IOException {
    List<BufferedImage> frames =
        gif(R_PENTOMINO, "--frames", "30", "--fps", "30", "--centre", "0,0", "--zoom", "1");
    for (int frame = 0; frame < 30; frame++) {
      assertThat(litCells(frames.get(frame)))
          .isEqualTo(SmallLife.after(Cell.setOf(Cell.picture(".OO", "OO", ".O")), frame));
    }
    byte[] bytes = Files.readAllBytes(folder.resolve("a.gif"));
    assertThat(new String(bytes, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0\3\1\0\0");
    int hundredths = 0;
    try (ImageInputStream in = ImageIO.createImageInputStream(folder.resolve("a.gif").toFile())) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      reader.setInput(in);
      for (int frame = 0; frame < 30; frame++) {
        var root =
            (IIOMetadataNode)
                reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
        hundredths +=
            Integer.parseInt(
                ((IIOMetadataNode) root.getElementsByTagName("GraphicControlExtension").item(0))
                    .getAttribute("delayTime"));
      }
    }
    assertThat(hundredths).isEqualTo(100);
  }

  @ParameterizedTest
  @CsvSource({
    "2o$2o!, 1, 1",
    "3o!, 1, 2",
    "xp15_4r4z4r4, 1, 15",
    "xp15_4r4z4r4, 6, 5",
    "bo$2bo$3o!, 1, 4",
    "b2o$2o$bo!, 1, 120"
  })
  void withNoFramesGivenItFilmsOnePeriod(String pattern, int step, int frames) throws IOException {
    assertThat(gif(pattern, "--step", step)).hasSize(frames);
  }

  @Test
  void aFollowedSpaceshipLoopsWithoutASeam() throws IOException {
    List<BufferedImage> loop = gif(GLIDER);
    List<BufferedImage> longer = gif(GLIDER, "--follow", "--frames", "45");
    assertThat(loop.stream().map(frame -> Arrays.hashCode(pixels(frame))))
        .hasSize(4)
        .doesNotHaveDuplicates();
    for (int frame = 0; frame < 45; frame++) {
      assertThat(Arrays.equals(pixels(longer.get(frame)), pixels(longer.get(frame % 4))))
          .as("frame %d", frame)
          .isTrue();
    }
  }

  @Test
  void withNoViewGivenThePatternStaysInSight() throws IOException {
    List<BufferedImage> frames = gif(GLIDER, "--frames", "200");
    assertThat(litCells(frames.get(0)))
        .isNotEmpty()
        .allMatch(cell -> cell.x() < -15 && cell.y() > -30);
    assertThat(litCells(frames.get(199)))
        .isNotEmpty()
        .allMatch(cell -> cell.x() > 15 && cell.y() < 29);
  }

  @Test
  void withNoFlagsItFilmsTheTour() throws IOException {
    String file = "#CXRLE Gen=1000\n#C [[ X -0.5 Y -0.5 Z 1 T 20 GPS 10 STARS ]]\n" + R_PENTOMINO;
    List<BufferedImage> frames = gif(file, "--fps", "5");
    assertThat(frames).hasSize(11);
    assertThat(litCells(frames.get(4)))
        .isEqualTo(SmallLife.after(Cell.setOf(Cell.picture(".OO", "OO", ".O")), 8));
    assertThat(gif(file, "--frames", "3")).hasSize(3);
    assertThat(gif(file, "--frames", "3", "--step", "2", "--zoom", "1", "--centre", "0,0").get(2))
        .extracting(AnimateCommandTest::litCells)
        .isEqualTo(litCells(frames.get(2)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-a $(b); 'c' %d.mp4", "http:film.webm"})
  void ffmpegMakesAVideoUnderAnyName(String name) throws IOException {
    Needs.program("ffmpeg");
    Path out = folder.resolve(name);
    Outcome outcome =
        run(
            GLIDER,
            "animate",
            List.of("--size", "63x48", "--frames", "12", "--fps", "24"),
            "-o",
            out);
    Process probe =
        new ProcessBuilder(
                "ffprobe",
                "-v",
                "error",
                "-count_frames",
                "-show_entries",
                "stream=width,height,r_frame_rate,nb_read_frames",
                "-of",
                "csv=p=0",
                "file:" + out)
            .start();
    assertThat(probe.inputReader().readLine()).startsWith("64,48,24/1,12");
    assertThat(outcome.err()).contains("must be even");
    assertThat(folder.toFile().list()).containsExactly(name);
  }

  @Test
  void pngFilesAreNumberedWhereTheNameSays() {
    run(
        GLIDER,
        "animate",
        List.of("--size", "8x8", "--frames", "3"),
        "-o",
        folder.resolve("a%02db.png"));
    assertThat(
            run(
                    GLIDER,
                    "animate",
                    List.of("--size", "8x8", "--frames", "2"),
                    "-o",
                    folder.resolve("a%02db.png"))
                .err())
        .contains("a02b.png and any after it");
    run(GLIDER, "animate", List.of("--size", "8x8", "--frames", "1"), "-o", folder);
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("a00b.png", "a01b.png", "a02b.png", "frame-0000.png");
  }

  @Test
  void anInterruptLeavesTheOldFile() throws IOException {
    Path old = Files.writeString(folder.resolve("a.gif"), "old");
    Outcome.of(Terminal::interrupt, GLIDER, "animate", "-", "-o", old, "--frames", "9")
        .assertRefused(1, "interrupted");
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "a.gif, --frames, 1e9, 1, '100,000 frames'",
    "a.gif, --size, 9000x9, 1, '8,192 pixels'",
    "a.gif, --fps, 1000, 1, 240",
    "a.gif, --frames, 0, 2, --frames",
    "a.gif, --step, 0, 2, --step",
    "a.gif, --centre, '1,000,5', 2, one comma",
    "a.gif, --zoom, '0,5', 2, --zoom",
    "a.gif, --zoom, 0, 2, --zoom",
    "a.gif, --zoom, 5000, 1, 1024 pixels",
    "a.avi, -g, 1, 2, .webm",
    "no/a.png, -g, 1, 1, no such folder",
    "a.gif, --follow, --markings, 1, no spaceship"
  })
  void badOptionsAreRefusedAndWriteNothing(
      String name, String option, String value, int status, String cause) {
    Outcome.of(R_PENTOMINO, "animate", "-", "-o", folder.resolve(name), option, value)
        .assertRefused(status, cause);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aScriptChangesNeitherRunNorTheFittedPicture() throws IOException {
    String scripted = "#C [[ ZOOM 1 X 90 STOP 3 T 5 PASTE o! 9 9 BOGUS ]]\n" + GLIDER;
    assertThat(Outcome.of(scripted, "run", "-", "-g", "40"))
        .isEqualTo(Outcome.of(GLIDER, "run", "-", "-g", "40"));
    assertThat(
            run(scripted, "render", List.of("--size", "99x99"), "-o", folder.resolve("a.png"))
                .err())
        .hasLineCount(1)
        .contains("PASTE, BOGUS");
    run(GLIDER, "render", List.of("--size", "99x99"), "-o", folder.resolve("b.png"));
    assertThat(folder.resolve("a.png")).hasSameBinaryContentAs(folder.resolve("b.png"));
  }

  private List<BufferedImage> gif(String pattern, Object... options) throws IOException {
    run(
        pattern,
        "animate",
        List.of("--size", "81x61", "-o", folder.resolve("a.gif").toString()),
        options);
    try (ImageInputStream in = ImageIO.createImageInputStream(folder.resolve("a.gif").toFile())) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      reader.setInput(in);
      List<BufferedImage> frames = new ArrayList<>();
      for (int frame = 0; frame < reader.getNumImages(true); frame++) {
        frames.add(reader.read(frame));
      }
      return frames;
    }
  }

  private static Outcome run(String pattern, String command, List<String> options, Object... more) {
    Outcome outcome =
        Outcome.of(
            pattern,
            Stream.of(Stream.of(command, "-"), options.stream(), Stream.of(more))
                .flatMap(words -> words)
                .toArray());
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome;
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  /** Counts from the middle pixel. */
  private static Set<Cell> litCells(BufferedImage image) {
    int[] pixels = pixels(image);
    return IntStream.range(0, pixels.length)
        .filter(i -> (pixels[i] & 0xFF) > 0x80)
        .mapToObj(i -> new Cell(i % 81 - 40, i / 81 - 30))
        .collect(Collectors.toSet());
  }

  @Test
  void aGivenCentreIsNotMovedUnasked() throws IOException {
    assertThat(litCells(gif(GLIDER, "--centre", "0,0", "--zoom", "1").get(3)))
        .isEqualTo(SmallLife.after(Cell.setOf(SmallLife.GLIDER), 3));
  }
}
