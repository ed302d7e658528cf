package org.lifescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;

class SoupCommandTest {
  @TempDir Path folder;

  private Outcome soup(String options) {
    Stream<Object> command = Stream.of("soup", "-o", folder.resolve("soup.rle"));
    return Outcome.of("", Stream.concat(command, Stream.of(options.split(" ", -1))).toArray());
  }

  private Universe saved() throws IOException {
    return PatternFiles.read(folder.resolve("soup.rle")).universe();
  }

  @Test
  void thePrintedSeedMakesTheSameSoupAgain() throws IOException {
    String report = soup("--size 40x30 --density 25%").out().strip();
    Universe first = saved();
    assertThat(first.pattern().population()).isEqualTo(300);

    String seed = report.substring(report.lastIndexOf(' ') + 1);
    assertThat(soup("--size 40x30 --cells 300 --seed " + seed).out()).contains(report);
    assertThat(saved()).isEqualTo(first);
  }

  @Test
  void theRuleAndItsGridAreSaved() throws IOException {
    soup("--size 9x9 --density 1 --rule B36/S23:T9,9");
    assertThat(saved().rule()).hasToString("B36/S23:T9,9");
    assertThat(saved().pattern().population()).isEqualTo(81);
  }

  @Test
  void ruleThatProgramsDisagreeOnIsExplained() {
    assertThat(soup("--size 9x9 --cells 9 --rule B2a2/S23").err()).contains("--rule: ", "Golly");
  }

  @ParameterizedTest
  @CsvSource({
    "--size 9x9, 2, either",
    "--size 9x9 --cells 1 --density 0.5, 2, either",
    "--size 9 --cells 1, 2, --size",
    "--size 0x9 --cells 0, 2, --size",
    "--size 9x9 --cells 2^64, 2, 0 to 81",
    "--size 9x9 --density 50, 2, 0 to 1",
    "--size 9x9 --density half, 2, --density",
    "--size 9x9 --cells 1 --seed x, 2, --seed",
    "--size 9x9 --cells 1 --rule Life:T5, 2, does not fit",
    "--size 1e20x1e20 --density 0.5, 1, beyond the limit"
  })
  void badOptionsAreRefusedAndWriteNothing(String options, int status, String cause) {
    soup(options).assertRefused(status, cause);
    assertThat(folder).isEmptyDirectory();
  }
}
