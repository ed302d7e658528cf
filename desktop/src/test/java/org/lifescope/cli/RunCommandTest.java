package org.lifescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.cli.terminal.Terminal;

class RunCommandTest {
  static final String R_PENTOMINO = "b2o$2o$bo!";
  static final String AT_1103 =
      "{\"rule\":\"B3/S23\",\"generation\":\"1103\",\"population\":\"116\",\"left\":\"-240\","
          + "\"top\":\"-258\",\"width\":\"501\",\"height\":\"525\"}";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"auto", "hashlife", "tiles", "reference"})
  void everyEngineGivesThePublishedAnswer(String engine) {
    Outcome outcome =
        Outcome.of(
            R_PENTOMINO,
            "run",
            "-",
            "-g",
            "1,103",
            "--engine",
            engine,
            "--memory",
            "64m",
            "--threads",
            2,
            "--json");
    assertThat(outcome.out().lines()).containsExactly(AT_1103);
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void plainReportHasOneFigureALine() {
    assertThat(Outcome.of(R_PENTOMINO, "run", "-", "-g", 1103).out().lines())
        .contains("generation  1103", "population  116", "left        -240");
  }

  @Test
  void emptyPatternHasABoxOfZeros() {
    assertThat(Outcome.of("o!", "run", "-", "-g", "2^100", "--json").out())
        .contains("\"left\":\"0\",\"top\":\"0\",\"width\":\"0\",\"height\":\"0\"");
  }

  @Test
  void generationsCountFromTheFilesOwn() {
    Path half = folder.resolve("half way.mc.gz");
    Outcome.of(R_PENTOMINO, "run", "-", "-g", 1000, "-o", half);
    assertThat(Outcome.of("", "run", half, "-g", 103, "--json").out().lines())
        .containsExactly(AT_1103);
  }

  @Test
  void ruleReplacesTheFiles() {
    Outcome outcome = Outcome.of("2o!", "run", "-", "-g", 1, "--rule", "/2", "--json");
    assertThat(outcome.field("rule")).isEqualTo("B2/S");
    assertThat(outcome.field("population")).isEqualTo("4");
  }

  @ParameterizedTest
  @CsvSource({
    "run, 2, FILE",
    "run - --fast, 2, --fast",
    "run - -g, 2, --generations",
    "run - -g -5, 2, is not a count",
    "run - -g 2^999999999, 1, beyond the limit",
    "run - --engine warp, 2, hashlife",
    "run - --memory 512, 2, 512m",
    "run - --threads 0, 2, --threads",
    "run - --rule WireGlobe, 1, WireGlobe",
    "run - --rules no/such/folder, 1, no such folder",
    "run - --rule WireWorld -o out.cells, 1, .rle",
    "run - -o out.txt, 2, .rle",
    "run - -o no/such/folder/out.rle, 1, no such folder",
    "run missing.rle, 1, missing.rle",
    "run @missing, 1, @missing",
    "identify - --timeout soon, 2, --timeout",
    "rnu, 1, no such file or command",
    "one.rle two.rle, 2, two.rle"
  })
  void refusalIsOneLine(String command, int status, String cause) {
    Outcome.of(R_PENTOMINO, (Object[]) command.split(" ")).assertRefused(status, cause);
  }

  @Test
  void brokenFileIsNamedWithItsLine() {
    Outcome.of("<html><body>Not found</body></html>", "run", "-")
        .assertRefused(1, "standard input:1:");
  }

  @Test
  void controlCodesNeverReachTheTerminal() {
    Outcome outcome = Outcome.of("", "run", "-", "--engine", "\u001b[2J\u009b\n");
    outcome.assertRefused(2, "?[2J? ");
  }

  @Test
  void zipOfSeveralPatternsIsListedAndOneCanBeChosen() throws IOException {
    Path zip = folder.resolve("two.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (String cells : List.of("3o", "4o")) {
        out.putNextEntry(new ZipEntry(cells + ".rle"));
        out.write((cells + "!").getBytes(UTF_8));
      }
    }
    Outcome.of("", "run", zip).assertRefused(1, "3o.rle", "4o.rle", "--entry");
    assertThat(Outcome.of("", "run", zip, "--entry", "4o.rle", "--json").field("population"))
        .isEqualTo("4");
  }

  @Test
  void fileLoadedWithLossIsReplacedOnlyByForce() throws IOException {
    String marked = "x = 5, y = 1, rule = LifeHistory\n3A2B!\n";
    Path file = Files.writeString(folder.resolve("marked.rle"), marked);
    Path sameFile = folder.resolve(".").resolve("marked.rle");

    Outcome refused = Outcome.of("", "run", file, "-o", sameFile);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("--force");
    assertThat(file).hasContent(marked);

    Outcome forced = Outcome.of("", "run", file, "-o", sameFile, "--force", "--json");
    assertThat(forced.field("population")).isEqualTo("3");
    assertThat(forced.err()).contains("marking");
    assertThat(file).content().contains("3o!");
  }

  @Test
  void interruptedRunReplacesNoFile() throws IOException {
    Path out = Files.writeString(folder.resolve("out.rle.gz"), "old");
    Path earlier = Files.writeString(folder.resolve("out.partial.mc"), "earlier");
    Outcome.of(Terminal::interrupt, R_PENTOMINO, "run", "-", "-g", 1103, "-o", out)
        .assertRefused(1, "interrupted", "out.partial-2.mc");
    assertThat(out).hasContent("old");
    assertThat(earlier).hasContent("earlier");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--help", "run --help", "identify -h", "completion --help"})
  void helpHasExamples(String command) {
    Outcome outcome = Outcome.of("", (Object[]) command.split(" "));
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).contains("Usage: lifescope", "Examples:");
  }

  @Test
  void completionKnowsSubcommandsOptionsAndEngines() {
    assertThat(Outcome.of("", "completion").out()).contains("identify", "--timeout", "hashlife");
  }

  @Test
  void aGridThatLeavesCellsOutSaysHowMany() {
    Outcome outcome = Outcome.of("10o!", "run", "-", "--rule", "B3/S23:T8,8", "-g", "1");
    assertThat(outcome.err()).contains("leaves out 6 of the pattern's 10 cells");
    assertThat(Outcome.of("4o!", "run", "-", "--rule", "B3/S23:T8,8").err()).isEmpty();
  }
}
