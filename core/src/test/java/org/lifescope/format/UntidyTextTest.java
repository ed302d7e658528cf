package org.lifescope.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.format.Samples.RUNS;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;

/** Whatever happens to a file on its way, in any format, the cells stay where they were. */
class UntidyTextTest {
  private static final Universe EXPECTED = Universe.of(Samples.CELLS);

  private static final Map<String, UnaryOperator<String>> MISHAPS =
      Map.ofEntries(
          mishap("none", text -> text),
          mishap("CRLF", text -> text.replace("\n", "\r\n")),
          mishap("CR", text -> text.replace("\n", "\r")),
          mishap("CRCRLF", text -> text.replace("\n", "\r\r\n")),
          mishap("NEL", text -> text.replace('\n', (char) 0x85)),
          mishap("line separators", text -> text.replace('\n', (char) 0x2028)),
          mishap("misread mark", text -> "ï»¿" + text),
          mishap("HTML spelling", text -> text.replace(" ", "&nbsp;").replace("\n", "<br>\n")),
          mishap("viewer tags", text -> "[viewer]" + text + "[/viewer]"),
          mishap("quoted with bars", text -> text.replaceAll("(?m)^", "| ")),
          mishap("mail signature", text -> text + "\n-- \nAnn\n555 1234\n"),
          mishap("no last line end", String::stripTrailing),
          mishap("Ctrl+Z", text -> text + (char) 0x1a),
          mishap("two marks", text -> "\ufeff\ufeff" + text),
          mishap("no-break spaces", text -> text.replace(' ', '\u00a0')),
          mishap("colours", text -> text.replaceAll("(?m)^", (char) 0x1b + "[1;32m")),
          mishap("tabs", text -> text.replace(' ', '\t')),
          mishap("zero-width spaces", text -> text.replace("\n", "\u200b\n")),
          mishap("ellipses", text -> text.replace("...", "…")),
          mishap("upper case", text -> text.toUpperCase(Locale.ROOT)),
          mishap("indented", text -> text.indent(4)),
          mishap("trailing blanks", text -> text.replace("\n", "  \n")),
          mishap("blank lines around", text -> "\n\n" + text + "\n\n"),
          mishap("title", text -> "My best pattern, 2024\n\n" + text),
          mishap("prose", text -> "Bob! It cost $5, at x = 3, y = 4 or so.\n" + text + "\nKnown?"),
          mishap("code tags", text -> "Look! [code]" + text.strip() + "[/code] Is it new?"),
          mishap("tags on lines", text -> "[CODE=rle]\n" + text + "[/CODE]\nThanks"),
          mishap("pre", text -> "<pre>" + text + "</pre>"),
          mishap("fence", text -> "Try this:\n```rle\n" + text + "```\nBye"),
          mishap("tight fence", text -> "```" + text.strip() + "```"),
          mishap("quoted", text -> "Ann wrote:\n" + text.replaceAll("(?m)^", "> ") + "\nNice"),
          mishap("quoted twice", text -> text.replaceAll("(?m)^", "> >")));

  private static Map.Entry<String, UnaryOperator<String>> mishap(
      String name, UnaryOperator<String> change) {
    return Map.entry(name, change);
  }

  static Stream<Arguments> mishaps() {
    return MISHAPS.keySet().stream()
        .sorted()
        .flatMap(name -> Samples.ALL.stream().map(text -> Arguments.of(name, text)));
  }

  @ParameterizedTest
  @MethodSource("mishaps")
  void survivesMishap(String name, String text) throws IOException {
    String changed = MISHAPS.get(name).apply(text);
    assertThat(PatternFiles.parse(changed, changed).universe()).as(changed).isEqualTo(EXPECTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void survivesEncodingAndGzip(String encoding) throws IOException {
    for (String text : Samples.ALL) {
      for (String mark : encoding.contains("32") ? List.of("\ufeff") : List.of("\ufeff", "")) {
        byte[] bytes = (mark + text).getBytes(Charset.forName(encoding));
        assertThat(read(bytes).universe()).isEqualTo(EXPECTED);
        assertThat(read(Samples.gzip(Samples.gzip(bytes))).universe()).isEqualTo(EXPECTED);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x = 15, y = 6\n" + RUNS,
        "y = 6; x = 15; rule = Conway's Life;\n" + RUNS,
        "x=15 y=6 rule=\"B3/S23\",\n" + RUNS,
        "x = 15, y = 6,\nrule = B3/S23\n" + RUNS,
        "x = 15, y = 6, rule =\nB3/S23\n" + RUNS,
        "x = 15, y = 6, rule\n= B3/S23\n" + RUNS,
        "x = 15,\ny = 6, rule = B3 / S23 (Life)\n" + RUNS,
        "x = 15, y = 6, rule =\n" + RUNS,
        "x = -1, y = ?, rule = B3/S23\n" + RUNS,
        "x = 900, y = 900, rule = B3/S23, color = 1\n" + RUNS,
        "x = 15, y = 6 " + RUNS,
        "x = 15, y = 6, rule = B3/S23 b2o$ 2o$bo3$ 12b3o! found today",
        "see `x = 15, y = 6, rule = B3/S23 " + RUNS + "` for one",
        "I found x = 15, y = 6, rule = B3/S23 " + RUNS,
        "A pattern: " + RUNS + " Enjoy.",
        "b\n2o$2o$bo3$12b3o!",
        "#r 23/36\nx = 15, y = 6, rule = B3/S23\n" + RUNS,
        "#R 0 0\nx = 15, y = 6\n#C between\nb2o$2o$\n#C among\nbo3$012b3o!",
        "x = 15, y = 6\nb2o$2o$bo3$12b3o\n\nIs it known?",
        "x = 15, y = 6\nb2o$2o$bo3$12b\n3o! found again",
        "x = 15, y = 6\n.2A$2A$.A3$12.3A!",
        "x = 15, y = 6\n[code]b2o$2o$bo3$12b3o[/code]\nno bang",
        "#C x = 1, y = 1, rule = B1/S1 3o!\n" + RUNS,
        " **\n**\n *\n\n\n            ***\n",
        "!\n. O O\nO O\n. O\n.\n.\n. . . . . . . . . . . . X X X\n",
        "x = 15, y = 6\n!Name: Sample\n" + RUNS,
        "#Life 1.05\n#P0 0\n.**\n**\n.*\n#P12 5\n***\n",
        "#MCell 4.20\n#L.AA$AA$\n#L .A3$12.3A\n",
        Samples.LIST,
        Samples.BLOCKS,
        "#Life 1.05\n" + Samples.LIST,
        "#Life 1.06\n1,0\n+2, 0\n0;1\n1\t1\n1 2\n1 2\n12 5\n13 5\n14 5\n",
        "$$$$$$$.**$\n4 0 0 1 0\n**$.*$\n$$$$....***$\n4 3 4 0 0\n5 0 2 0 5\n",
      })
  void readsUntidyHeaders(String text) throws IOException {
    assertThat(PatternFiles.parse(text, text).universe()).isEqualTo(EXPECTED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#C first\n#CXRLE Pos=-7,20 Gen=1500\nx = 15, y = 6\n",
        "x = 15, y = 6\n#cxrle gen = 1,500 pos = \u22127, 20\n",
        "#CXRLE Pos=-7,20 Gen=1500 x = 15, y = 6, rule = B3/S23 ",
        "#CXRLE Pos=-7,20\n#CXRLE Gen=1500\n"
      })
  void findsPositionAnywhereAboveTheCells(String head) throws IOException {
    Universe universe = PatternFiles.parse(head + RUNS, "test").universe();
    assertThat(universe.pattern().bounds()).isEqualTo(Box.of(-7, 20, 15, 6));
    assertThat(universe.generation()).isEqualTo(BigInteger.valueOf(1500));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "!Rule: HighLife\n" + Samples.ROWS,
        "#r 23/36\n" + RUNS,
        "#R High Life\n" + RUNS,
        "#U B36/S23\n" + RUNS,
        "x = 15, y = 6, rule = HighLife (B36/S23)\n" + RUNS,
        "x = 15, y = 6, rule = b36s23 (a remark)\n" + RUNS,
        "#r23/36\n" + RUNS,
        "#Rule B36/S23\n" + RUNS,
        "rule = B36/S23\n" + RUNS,
        "rule = B36/S23\n" + Samples.ROWS,
        "Rule: B36/S23\n" + Samples.ROWS,
        "Rule: HighLife\n#Life 1.06\n" + Samples.LIST,
        "x: 15, y: 6, rule: B36/S23\n" + RUNS,
        "x = 15, y = 6, rules = B36/S23.\n" + RUNS,
        "x = 15, y = 6, rule: high life " + RUNS,
        "https://example.org/object/xq4_271zy8111/b36s23"
      })
  void findsRule(String text) throws IOException {
    assertThat(PatternFiles.parse(text, "test").universe())
        .isEqualTo(EXPECTED.withRule(Rule.parse("B36/S23")));
  }

  @Test
  void decodesLatin1Comments() throws IOException {
    byte[] bytes = ("#O René\n#C 15×6\n" + RUNS).getBytes(Charset.forName("ISO-8859-1"));
    assertThat(read(bytes).description()).isEqualTo(new Description("", "René", List.of("15×6")));
  }

  /** Detectors that go by the statistics of prose get some of these wrong. */
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252", "UTF-16LE"})
  void keepsAccentsWithOrWithoutProse(String encoding) throws IOException {
    String prose = "This is the first of the guns that were found, and it is still the smallest.";
    for (String author : List.of("René", "15×6 §", "15×6 ±1", "ß", "“Müller” – €")) {
      for (String comment : List.of("x", prose, (prose + " ").repeat(5) + prose)) {
        String text = "#O " + author + "\n#C " + comment + "\n" + RUNS;
        assertThat(read(text.getBytes(Charset.forName(encoding))).description())
            .isEqualTo(new Description("", author, List.of(comment)));
      }
    }
  }

  @Test
  void keepsUtf8ThatComesLateInTheFile() throws IOException {
    String text = "#C plain\n".repeat(10_000) + "#O René\n" + RUNS;
    assertThat(read(text.getBytes(UTF_8)).description().author()).isEqualTo("René");
  }

  /** A detector that pads its sample with zeros takes some of these lengths for UTF-16. */
  @Test
  void readsShortAsciiOfEveryLength() throws IOException {
    for (int blanks = 0; blanks < 20; blanks++) {
      byte[] bytes = (RUNS + " ".repeat(blanks) + "\n").getBytes(UTF_8);
      assertThat(read(bytes).universe()).isEqualTo(EXPECTED);
    }
  }

  @Test
  void readsLinesOfManyMegabytes() throws IOException {
    int pairs = 1_500_000;
    for (String text :
        List.of("x = 0, y = 0 " + "2bo".repeat(pairs) + "!", "!\n" + "..O".repeat(pairs))) {
      assertThat(PatternFiles.parse(text, "test").universe().pattern().bounds())
          .isEqualTo(Box.of(2, 0, 3L * pairs - 2, 1));
    }
  }

  @Test
  void readsGzipMembersThatArriveApart() throws IOException {
    InputStream first = new ByteArrayInputStream(Samples.gzip("b2o$2o$".getBytes(UTF_8)));
    InputStream second = new ByteArrayInputStream(Samples.gzip("bo3$12b3o!".getBytes(UTF_8)));
    assertThat(PatternFiles.read(new SequenceInputStream(first, second), "pipe").universe())
        .isEqualTo(EXPECTED);
  }

  private static PatternFile read(byte[] bytes) throws IOException {
    return PatternFiles.read(new ByteArrayInputStream(bytes), "test");
  }
}
