package org.lifescope.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.analysis.Identifier;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.format.Apgcode;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.testing.Cell;
import org.lifescope.testing.Golly;

/** Hexagonal isotropic rules. Golly lacks their notation, so it runs the equal MAP rule. */
class HexagonalRuleTest {
  /** One arrangement of each class, clockwise from the north: N, E, SE, S, W, NW. */
  private static final Map<String, String> RINGS =
      Map.of(
          "2o", "110000", "2m", "101000", "2p", "100100", "3o", "111000", "3m", "110100", "3p",
          "101010", "4o", "111100", "4m", "111010", "4p", "110110");

  /** The bit of each of those neighbours in a MAP index, which is S SE W C E NW N from the top. */
  private static final int[] MAP_BITS = {0, 2, 5, 6, 4, 1};

  private static final int MAP_CENTRE_BIT = 3;

  @TempDir Path folder;

  /** In some one of the middle four rules, any two letters of a count differ. */
  @ParameterizedTest
  @CsvSource({
    "B2o3m/S2m34H,       2o 3m,          2m 3 4",
    "B2o3m4p/S2m3p4oH,   2o 3m 4p,       2m 3p 4o",
    "B2m3p4o/S2p3o4mH,   2m 3p 4o,       2p 3o 4m",
    "B2p3o4m/S2o3m4pH,   2p 3o 4m,       2o 3m 4p",
    "B2-p56/S013-m4-oH,  2o 2m 5 6,      0 1 3o 3p 4m 4p",
    "B02m/S3oH,          0 2m,           3o",
    "B2o3m/S2m34H:T40,   2o 3m,          2m 3 4"
  })
  void runsAsTheEqualMapRuleDoesInGolly(String text, String birth, String survival)
      throws IOException {
    Rule rule = Rule.parse(text);
    Universe start = Universe.of(Cell.patternOf(Cell.soup(new Random(1), -15, -15, 30, 30)));
    String map = map(birth, survival) + rule.grid();
    String rle = PatternFiles.toRle(start, Description.NONE).replace("B3/S23", map);
    Golly golly = new Golly("QuickLife", Files.writeString(folder.resolve("map.rle"), rle));
    try (Engine engine = Engine.create()) {
      for (int generations : new int[] {1, 2, 24}) {
        assertThat(Cell.setOf(engine.advance(start.withRule(rule), generations).pattern()))
            .isEqualTo(golly.cellsAfter(generations, 100));
      }
    }
    for (int cells = 0; cells < 512; cells++) {
      assertThat(rule.next(cells, false)).isEqualTo(Rule.parse(map).next(cells, false));
    }
  }

  /** Three cells that all touch are still, but their mirror image on the square grid is not. */
  @Test
  void apgcodeUsesOnlyTheSymmetriesThatTheRuleHas() {
    Rule rule = Rule.parse("B3p/S2oH");
    Pattern triangle = Cell.picture("OO", ".O");
    String code = apgcode(triangle, rule);
    assertThat(code).startsWith("xs3_").isEqualTo(apgcode(Cell.picture("O.", "OO"), rule));
    assertThat(apgcode(Apgcode.decode(code), rule)).isEqualTo(code);
    assertThat(apgcode(triangle.transform(Symmetry.FLIP_LEFT_RIGHT), rule)).isEmpty();
  }

  private static String apgcode(Pattern pattern, Rule rule) {
    try (Engine engine = Engine.create()) {
      return Identifier.identify(Universe.of(pattern).withRule(rule), engine, Progress.NONE)
          .apgcode()
          .orElse("");
    }
  }

  private static String map(String birth, String survival) {
    byte[] table = new byte[16];
    for (int index = 0; index < 128; index++) {
      StringBuilder ring = new StringBuilder();
      for (int bit : MAP_BITS) {
        ring.append(index >> bit & 1);
      }
      String conditions = (index >> MAP_CENTRE_BIT & 1) == 0 ? birth : survival;
      if (arrangements(conditions).contains(ring.toString())) {
        table[index / 8] |= (byte) (0x80 >> (index % 8));
      }
    }
    return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table);
  }

  private static Set<String> arrangements(String conditions) {
    Set<String> rings = new HashSet<>();
    for (String condition : conditions.split(" ", -1)) {
      for (int bits = 0; bits < 64; bits++) {
        String ring = Integer.toBinaryString(64 + bits).substring(1);
        String twice = ring + ring;
        String bothWays = twice + " " + new StringBuilder(twice).reverse();
        String example = RINGS.get(condition);
        if (example != null
            ? bothWays.contains(example)
            : Integer.bitCount(bits) == Integer.parseInt(condition)) {
          rings.add(ring);
        }
      }
    }
    return rings;
  }
}
