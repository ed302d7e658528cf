package org.lifescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A script written for version 0.1.0 keeps working: its flags, JSON keys and exit statuses. Rows
 * may be added here, but never changed. CommandLineIT holds the status of Ctrl+C.
 */
class ReleasedCommandLineTest {
  private static final String GLIDER = "bo$2bo$3o!";

  @TempDir Path folder;

  @BeforeEach
  void writeInputs() throws IOException {
    Files.writeString(folder.resolve("glider.rle"), GLIDER);
    Files.writeString(folder.resolve("page.rle"), "<html><body>404");
    Files.writeString(folder.resolve("marked.rle"), "x = 3, y = 1, rule = LifeHistory\nADC!");
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("two.zip")))) {
      for (String name : new String[] {"a.rle", "b.rle"}) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(GLIDER.getBytes(UTF_8));
      }
    }
  }

  /** Runs a command line in which @ stands for the test's folder. */
  private Outcome run(String standardInput, String commandLine) {
    return Outcome.of(
        standardInput,
        Arrays.stream(commandLine.split(" "))
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
            .toArray());
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 | --help
          0 | -h
          0 | --version
          0 | -V
          0 | completion
          0 | run --help
          0 | run -V
          0 | run -
          0 | run @glider.rle -g 2^100 -o @out.mc.gz --rule B36/S23 --json
          0 | run @glider.rle --generations 1,000 --output @out.cells
          0 | run @glider.rle -g 3*10^30 --engine auto --memory 1.5g --threads 2
          0 | run @glider.rle -g 1e3 --engine hashlife -o @out.lif
          0 | run @glider.rle -g 1e3 --engine tiles -o @out.life
          0 | run @glider.rle -g 1e3 --engine reference -o @out.rle
          0 | run @two.zip --entry b.rle
          0 | run @marked.rle -o @marked.rle --force
          1 | run @marked.rle -o @marked.rle
          1 | run @two.zip
          1 | run @missing.rle
          1 | run @page.rle
          1 | run @glider.rle --rule NoSuchRule
          1 | run @glider.rle -g 2^999999
          1 | run @glider.rle -o @nowhere/out.rle
          2 | run
          2 | run @glider.rle -g soon
          2 | run @glider.rle -o @out.txt
          2 | run @glider.rle --engine fastest
          2 | run @glider.rle --memory little
          2 | run @glider.rle --threads 0
          2 | run @glider.rle --no-such-flag
          0 | identify --help
          0 | identify - --timeout 60 --rule B36/S23 --engine hashlife --memory 64m --threads 1 --json
          0 | identify @two.zip --entry a.rle
          1 | identify @page.rle
          2 | identify @glider.rle --timeout never
          0 | render --help
          0 | render - -o @out.png -g 4 --size 64x48 --theme colour-blind-safe
          0 | render @two.zip --entry a.rle --output @out.png --generations 4 --size 64x48
          1 | render @page.rle -o @out.png
          1 | render @glider.rle -o @out.png --size 99999x99999
          2 | render @glider.rle
          2 | render @glider.rle -o @out.jpg
          2 | render @glider.rle -o @out.png --theme plaid
          0 | soup --help
          0 | soup --size 16x16 --cells 100 --seed 7 --rule B36/S23:T20,20 -o @out.rle
          0 | soup --size 16x16 --density 30% --output @out.mc
          1 | soup --size 99999x99999 --density 0.5 -o @out.rle
          2 | soup --size 16x16 -o @out.rle
          2 | soup --size 16x16 --cells 257 -o @out.rle
          """)
  void exitStatusIsKept(int status, String commandLine) {
    Outcome outcome = run(GLIDER, commandLine);
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(status);
  }

  @ParameterizedTest(name = "{1} of {0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b2o$2o$bo! | run - -g 1103 | {rule:"B3/S23",generation:"1103",population:"116",left:"-240",top:"-258",width:"501",height:"525"}
          bo$2bo$3o! | identify -    | {kind:"spaceship",period:"4",dx:"1",dy:"1",speed:"c/4 diagonal",generation:"0",population:"5",apgcode:"xq4_153",name:"glider"}
          2o$2o!     | identify -    | {kind:"still-life",period:"1",dx:"0",dy:"0",generation:"0",population:"4",apgcode:"xs4_33",name:"block"}
          3o!        | identify -    | {kind:"oscillator",period:"2",dx:"0",dy:"0",generation:"0",population:"3",apgcode:"xp2_7",name:"blinker"}
          2o!        | identify -    | {kind:"dies",generation:"1",population:"0"}
          b2o$2o$bo! | identify -    | {kind:"settles",generation:"1103",population:"116",census:{xs4_33:"8",xq4_153:"6",xs6_696:"4",xp2_7:"4",xs5_253:"1",xs7_2596:"1",xs6_356:"1"}}
          """)
  void jsonKeysAreKept(String pattern, String commandLine, String released) {
    Outcome outcome = run(pattern, commandLine + " --json");
    assertThat(outcome.out()).hasLineCount(1);
    assertThat(outcome.json().asMap())
        .containsAllEntriesOf(JsonParser.parseString(released).getAsJsonObject().asMap());
  }

  @Test
  void jsonKeysOfGrowthAreKept() {
    JsonObject json = run("", "identify ../assets/patterns/gosper-glider-gun.rle --json").json();
    assertThat(json.keySet()).contains("generation", "population", "summary");
    assertThat(json.get("kind").getAsString()).isEqualTo("grows");
    assertThat(json.get("growth").getAsString()).isEqualTo("linear");
    assertThat(json.get("period").getAsString()).isEqualTo("30");
  }

  @Test
  void aSeedGivesTheSoupThatItGave() throws IOException {
    Outcome outcome = run("", "soup --size 8x4 --cells 12 --seed 7 -o @soup.rle");
    assertThat(outcome.out()).isEqualToIgnoringNewLines("12 cells in 8x4, seed 7");
    assertThat(Files.readString(folder.resolve("soup.rle")))
        .contains("bo3bobo$obo$bo3b3o$2bo2bobo!");
  }
}
