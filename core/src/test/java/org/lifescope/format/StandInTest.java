package org.lifescope.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.format.Samples.RUNS;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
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
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;

/** Rule names that are not known, and the rules that stand in for them. */
class StandInTest {
  private static final Rule HIGH_LIFE = Rule.parse("B36/S23");
  private static final ReadOptions OPTIONS = ReadOptions.DEFAULT.withStandInRule(HIGH_LIFE);
  private static final Universe EXPECTED = Universe.of(Samples.CELLS).withRule(HIGH_LIFE);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x = 15, y = 6, rule = HighLif\n" + RUNS,
        "x = 15, y = 6, rule = HighLif, color = 1\n" + RUNS,
        "x = 15, y = 6, rule = HighLif " + RUNS,
        "#r HighLif\n" + RUNS,
        "Rule: HighLif\n" + Samples.ROWS,
        "!Rule: HighLif\n" + Samples.ROWS,
        "#Life 1.05\n#R HighLif\n" + Samples.BLOCKS,
        "#Life 1.06\n#R HighLif\n" + Samples.LIST,
        "#MCell 4.20\n#GOLLY HighLif\n#L .AA$AA$.A3$12.3A\n",
        "[M2]\n#R HighLif\n$$$$$$$.**$\n4 0 0 1 0\n**$.*$\n$$$$....***$\n4 3 4 0 0\n5 0 2 0 5\n",
        "https://example.org/object/xq4_271zy8111/HighLif"
      })
  void everyFormatRefusesTheNameOrTakesAStandIn(String text) throws IOException {
    assertThatExceptionOfType(UnknownRuleException.class)
        .isThrownBy(() -> PatternFiles.parse(text, "file"))
        .withMessageMatching(
            "file:[12]: cannot run the rule \"HighLif\".*nearest names: HighLife.*")
        .satisfies(e -> assertThat(e.name()).isEqualTo("HighLif"))
        .satisfies(e -> assertThat(e.nearestNames()).startsWith("HighLife"));
    PatternFile file = PatternFiles.parse(text, "file", OPTIONS);
    assertThat(file.universe()).isEqualTo(EXPECTED);
    assertThat(file.notices())
        .containsExactly("B36/S23 stands in for the unknown rule \"HighLif\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Maze 3",
        "Life 2.0",
        "Life B",
        "Life 2b",
        "Life #2",
        "Life II",
        "Conway-",
        "Conway+",
        "-Life",
        "Snowflakes (MCell)",
        "Life on Mars",
        "B3/S2 3",
        "Maple Leaf"
      })
  void headerNeverCutsANameDownToAKnownOne(String name) throws IOException {
    for (String after : List.of("\n", " ", ", color = 1\n", ":T0,0\n", " # remark\n")) {
      String text = "x = 15, y = 6, rule = " + name + after + RUNS;
      assertThatExceptionOfType(UnknownRuleException.class)
          .as(text)
          .isThrownBy(() -> PatternFiles.parse(text, "file"))
          .satisfies(e -> assertThat(e.name()).isEqualTo(name));
      assertThat(PatternFiles.parse(text, "file", OPTIONS).universe()).isEqualTo(EXPECTED);
    }
  }

  @Test
  void fileStreamAndZipEntryTakeAStandIn(@TempDir Path folder) throws IOException {
    byte[] bytes = rle("Foo").getBytes(UTF_8);
    Path file = Files.write(folder.resolve("a.rle.gz"), Samples.gzip(bytes));
    Path zip = folder.resolve("two.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (String entry : List.of("a.rle", "b.rle")) {
        out.putNextEntry(new ZipEntry(entry));
        out.write(bytes);
      }
    }
    InputStream stream = new ByteArrayInputStream(bytes);
    assertThatThrownBy(() -> PatternFiles.read(file)).isInstanceOf(UnknownRuleException.class);
    assertThatThrownBy(() -> PatternFiles.read(zip, "b.rle"))
        .isInstanceOf(UnknownRuleException.class);
    assertThat(PatternFiles.read(file, OPTIONS).universe()).isEqualTo(EXPECTED);
    assertThat(PatternFiles.read(zip, OPTIONS.withEntry("b.rle")).universe()).isEqualTo(EXPECTED);
    assertThat(PatternFiles.read(stream, "stream", OPTIONS).universe()).isEqualTo(EXPECTED);
  }

  @Test
  void knownOrMissingRuleIsNotReplaced() throws IOException {
    for (String text : Samples.ALL) {
      PatternFile file = PatternFiles.parse(text, "file", OPTIONS);
      assertThat(file.universe().rule()).isEqualTo(Rule.LIFE);
      assertThat(file.notices()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Foo:T30,20 | B36/S23        | B36/S23:T30,20
          Foo        | B36/S23:P40,40 | B36/S23:P40,40
          Foo:T30,20 | B36/S23:P40,40 | B36/S23:P40,40
          """)
  void patternIsCentredOnTheGrid(String name, String standIn, String taken) throws IOException {
    ReadOptions options = ReadOptions.DEFAULT.withStandInRule(Rule.parse(standIn));
    Universe universe = PatternFiles.parse(rle(name), "file", options).universe();
    assertThat(universe.rule()).hasToString(taken);
    assertThat(universe.pattern().bounds()).isEqualTo(Box.of(-7, -3, 15, 6));
  }

  @Test
  void historySuffixSaysWhichStatesAreAlive() throws IOException {
    String text = "x = 5, y = 1, rule = FooHistory:T0,9\nABCDE!";
    assertThatExceptionOfType(UnknownRuleException.class)
        .isThrownBy(() -> PatternFiles.parse(text, "file"))
        .withMessageContaining("\"FooHistory:T0,9\"")
        .satisfies(e -> assertThat(e.name() + e.gridSuffix()).isEqualTo("Foo:T0,9"));
    PatternFile file = PatternFiles.parse(text, "file", OPTIONS);
    assertThat(Cell.setOf(file.universe().pattern()))
        .containsOnly(new Cell(-2, 0), new Cell(0, 0), new Cell(2, 0));
    assertThat(file.isLossy()).isTrue();
  }

  /** A ; in the text stands for a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          x = 3, y = 1, rule = Foo;3B!         | state 2
          x = 3, y = 1, rule = Foo;3O!         | state 15
          x = 3, y = 1, rule = Foo;pA!         | state 25
          x = 3, y = 1, rule = FooHistory;H!   | state 8
          "[M2];#R Foo;1 0 2 0 1"              | state 2
          "#MCell 4;#GOLLY Foo;#L AC"          | state 3
          x = 3, y = 1, rule = B39/S23;3o!     | not 9
          x = 3, y = 1, rule = Foo:Q3;3o!      | a grid is
          """)
  void noStandInIsOfferedOrTakenWhereItWouldMisread(String text, String cause) {
    for (ReadOptions options : List.of(ReadOptions.DEFAULT, OPTIONS)) {
      assertThatThrownBy(() -> PatternFiles.parse(text.replace(';', '\n'), "file", options))
          .isExactlyInstanceOf(FormatException.class)
          .hasMessageContainingAll("cannot run the rule", cause);
    }
  }

  private static String rle(String rule) {
    return "x = 15, y = 6, rule = " + rule + "\n" + RUNS;
  }
}
