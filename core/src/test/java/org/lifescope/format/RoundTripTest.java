package org.lifescope.format;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;
import org.lifescope.testing.Golly;

class RoundTripTest {
  private static final List<String> RULES =
      List.of(
          "B3/S23",
          "B36/S23",
          "B2-a/S12",
          "B03/S23",
          "B2/S34H",
          "B2o3-m/S2m34H",
          "W110",
          "MAP+/AbCw",
          "B3/S23:K9000*,700");

  /** Each would be data, or change the data, if it stood at the start of a line. */
  private static final List<String> REMARKS =
      List.of(
          "x = 1, y = 1, rule = B1/S1",
          "3o$3o!",
          "#CXRLE Pos=5,5",
          "XRLE Pos=5,5",
          "#R B1/S1",
          "Rule: B1/S1",
          "Name: no",
          "Position: 4 4",
          "4 0 0 0 1",
          "7 7",
          ".OO*",
          "[M2]",
          "> quoted",
          "[/code] ```",
          "#Life 1.06",
          "  indented",
          "",
          "René\u00a0× 🚀 生命",
          "tab\there");

  @TempDir Path folder;
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(
      strings = {".rle", ".mc", ".cells", ".lif", ".rle.gz", ".MC.GZ", ".cells.gz", ".life.gz"})
  void writeThenReadIsIdentity(String extension) throws IOException {
    Path file = folder.resolve("pattern" + extension);
    for (int i = 0; i < 25; i++) {
      Pattern pattern =
          i == 0
              ? Pattern.empty()
              : soups(i % 8 == 1 ? 3000 : 90).translate(anywhere(), anywhere());
      Universe universe = new Universe(pattern, Rule.parse(pick(RULES)), anywhere().abs());
      Description description = description();
      PatternFiles.write(universe, description, file);
      PatternFile read = PatternFiles.read(file);
      assertThat(read.universe()).isEqualTo(universe);
      assertThat(read.description()).isEqualTo(description);
      assertThat(read.notices()).isEmpty();
      assertThat(Format.forWriting(file)).contains(read.format());
      assertThat(Files.readAllBytes(file)[0] == 0x1f).isEqualTo(extension.lastIndexOf('.') > 0);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {".rle", ".mc", ".cells", ".lif"})
  void brokenAndLongCommentsStayComments(String extension) throws IOException {
    Path file = folder.resolve("pattern" + extension);
    String broken = "a\n3o!\r4 4\r\n.O";
    Universe universe = Universe.of(Samples.CELLS);
    PatternFiles.write(
        universe, new Description(broken, broken, List.of(broken, "o".repeat(30_000))), file);
    assertThat(PatternFiles.read(file).universe()).isEqualTo(universe);
    assertThat(PatternFiles.read(file).description().comments())
        .startsWith("a", "3o!", "4 4", ".O");
    assertThat(new Golly("HashLife", file).cellsAfter(0, 100)).isEqualTo(Cell.setOf(Samples.CELLS));
  }

  @ParameterizedTest
  @ValueSource(strings = {".rle", ".mc", ".lif", ".rle.gz", ".mc.gz"})
  void gollyReadsWhatWeWriteInPlace(String extension) throws IOException {
    Path file = folder.resolve("pattern" + extension);
    for (int i = 0; i < 5; i++) {
      Pattern pattern = soups(90);
      PatternFiles.write(Universe.of(pattern), description(), file);
      assertThat(new Golly("HashLife", file).cellsAfter(0, 250)).isEqualTo(Cell.setOf(pattern));
    }
  }

  @Test
  void deepestTreeSurvivesMacrocell() throws IOException {
    BigInteger far = ONE.shiftLeft(Limits.MAX_LOG2 - 1);
    Universe universe =
        new Universe(Samples.CELLS.union(Samples.CELLS.translate(far, far)), Rule.LIFE, far);
    Path file = folder.resolve("deep.mc");
    PatternFiles.write(universe, Description.NONE, file);
    assertThat(PatternFiles.read(file).universe()).isEqualTo(universe);
  }

  @Test
  void clipboardTextIsPlainRle() {
    assertThat(PatternFiles.toRle(Universe.of(Samples.CELLS), Description.NONE))
        .isEqualTo("#CXRLE Pos=0,0\nx = 15, y = 6, rule = B3/S23\n" + Samples.RUNS + "\n");
    assertThat(PatternFiles.toRle(Universe.of(soups(90)), Description.NONE).lines())
        .allMatch(line -> line.length() <= 70);
  }

  private Pattern soups(int widestBar) {
    Pattern pattern =
        Pattern.filled(Box.of(near(), near(), random.nextInt(widestBar), random.nextInt(40)));
    for (int i = 0; i < 3; i++) {
      int width = 1 + random.nextInt(50);
      pattern = pattern.xor(Cell.patternOf(Cell.soup(random, near(), near(), width, 20)));
    }
    return pattern;
  }

  private long near() {
    return random.nextInt(300) - 150L;
  }

  private BigInteger anywhere() {
    BigInteger magnitude = new BigInteger(pick(List.of(0, 5, 31, 60, 61, 63, 64, 200)), random);
    return random.nextBoolean() ? magnitude : magnitude.negate();
  }

  private Description description() {
    List<String> comments = new ArrayList<>();
    for (int i = random.nextInt(6); i > 0; i--) {
      comments.add(pick(REMARKS));
    }
    return new Description(pick(REMARKS).strip(), pick(REMARKS).strip(), comments);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
