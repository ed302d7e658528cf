package org.lifescope.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;
import org.lifescope.testing.Golly;

class GollyCompatibilityTest {
  private static final Pattern SEED = Cell.picture(".OO", "OO", ".O");
  private static final Rule ALTERNATING = Rule.parse("B03/S23");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.rle   | B3/S23             | 0           | 0           | 0 |
          a.rle   | B3/S23             | 2147483645  | -2147483647 | 0 |
          a.rle   | B3/S23             | -2147483647 | 2147483645  | 0 |
          a.rle   | B3/S23             | 2147483646  | 0           | 0 | macrocell (.mc)
          a.rle   | B3/S23             | 0           | -2147483648 | 0 | macrocell (.mc)
          a.rle   | B3/S23             | -5000000000 | 0           | 0 | macrocell (.mc)
          a.lif   | B3/S23             | 0           | 5000000000  | 0 | macrocell (.mc)
          a.mc    | B3/S23             | 5000000000  | 5000000000  | 0 |
          a.mc    | B03/S23            | 0           | 0           | 0 | RLE (.rle)
          a.mc    | B02/S2H            | 0           | 0           | 0 | RLE (.rle)
          a.mc    | B0123478/S01234678 | 0           | 0           | 0 |
          a.mc    | W110               | 0           | 0           | 0 |
          a.rle   | B03/S23            | 0           | 0           | 1 |
          a.rle   | B03/S23            | 5000000000  | 0           | 0 | no other format
          a.lif   | B03/S23            | 0           | 0           | 2 |
          a.lif   | B03/S23            | 0           | 0           | 1 | RLE (.rle)
          a.lif   | B2/S               | 0           | 0           | 1 |
          a.cells | B3/S23             | 0           | 0           | 0 |
          a.cells | B2/S               | 0           | 0           | 0 | RLE (.rle)
          a.rle   | B2o3m/S2m34H       | 0           | 0           | 0 | in any format
          a.rle   | B2/S34H            | 0           | 0           | 0 |
          a.rle   | MAPAAD//w          | 0           | 0           | 0 |
          a.mc    | MAPAP8A/w          | 0           | 0           | 0 |
          """)
  void warnsJustWhenGollyGoesWrong(
      String name, String rule, BigInteger x, BigInteger y, BigInteger generation, String advice)
      throws IOException {
    Universe universe = new Universe(SEED.translate(x, y), Rule.parse(rule), generation);
    Path file = folder.resolve(name);
    Optional<String> warning =
        GollyCompatibility.warning(universe, Format.forWriting(file).orElseThrow());
    if (advice == null) {
      assertThat(warning).isEmpty();
    } else {
      assertThat(warning.orElseThrow()).contains(advice);
    }
    assertThat(gollyAgrees(universe, file)).isEqualTo(advice == null);
  }

  /** Later releases of Golly do not have this fault, so it is not asked of the installed one. */
  @Test
  void mapRuleThatTellsUpFromDownIsSuggestedAsRle() {
    // Each cell takes the state of its northern neighbour.
    Universe falling = Universe.of(block(2048)).withRule(Rule.parse("MAPAAD//w"));
    assertThat(GollyCompatibility.warning(falling, Format.MACROCELL).orElseThrow())
        .contains("upside down", "RLE (.rle)");
  }

  @Test
  void suggestionGoesBySizeUnlessGollyNeedsTheOtherFormat() {
    Universe small = Universe.of(SEED);
    Universe far = Universe.of(SEED.translate(BigInteger.ONE.shiftLeft(40), BigInteger.ZERO));
    Universe large = Universe.of(block(2048));
    Universe beyondRle = Universe.of(block(1 << 20));
    assertThat(GollyCompatibility.suggestedFormat(Universe.of(Pattern.empty())))
        .isEqualTo(Format.RLE);
    assertThat(GollyCompatibility.suggestedFormat(small)).isEqualTo(Format.RLE);
    assertThat(GollyCompatibility.suggestedFormat(far)).isEqualTo(Format.MACROCELL);
    assertThat(GollyCompatibility.suggestedFormat(large)).isEqualTo(Format.MACROCELL);
    assertThat(GollyCompatibility.suggestedFormat(large.withRule(ALTERNATING)))
        .isEqualTo(Format.RLE);
    assertThat(GollyCompatibility.suggestedFormat(beyondRle.withRule(ALTERNATING)))
        .isEqualTo(Format.MACROCELL);
  }

  private static Pattern block(int side) {
    return Pattern.filled(Box.of(0, 0, side, side));
  }

  /** Tells whether Golly opens the file and has our cells a generation later. */
  private static boolean gollyAgrees(Universe universe, Path file) throws IOException {
    PatternFiles.write(universe, Description.NONE, file);
    Pattern ours;
    try (Engine engine = Engine.create()) {
      ours = engine.advance(universe, 1).pattern();
    }
    Golly golly = new Golly(file.toString().endsWith(".mc") ? "HashLife" : "QuickLife", file);
    try {
      Golly.Figures theirs = golly.figuresAfter(1, 1);
      return theirs.population().equals(ours.population()) && theirs.bounds().equals(ours.bounds());
    } catch (AssertionError refusal) {
      assertThat(refusal).hasMessageContaining("Fatal error");
      return false;
    }
  }
}
