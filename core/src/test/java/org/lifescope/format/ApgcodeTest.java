package org.lifescope.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.testing.Cell;

class ApgcodeTest {
  @Test
  void decodesColumnsFromTheTop() {
    assertThat(Apgcode.decode("xq4_153")).isEqualTo(Cell.picture("OOO", "..O", ".O"));
  }

  /** The codes are Catagolue's. */
  @ParameterizedTest
  @CsvSource({
    "xs6_696, 1",
    "xs7_2596, 1",
    "xq4_6frc, 4",
    "xp15_4r4z4r4, 15",
    "xp30_w33z8kqrqk8zzzx33, 30"
  })
  void findsThePublishedCodeFromAnyOrientation(String code, int period) {
    Universe start = Universe.of(Apgcode.decode(code).transform(Symmetry.ROTATE_CLOCKWISE));
    List<Pattern> phases = new ArrayList<>();
    try (Engine engine = Engine.create()) {
      for (int generation = 1; generation <= period; generation++) {
        phases.add(engine.advance(start, generation).pattern());
      }
    }
    assertThat(Apgcode.encode(code.substring(0, code.indexOf('_')), phases)).isEqualTo(code);
  }

  @Test
  void longGapsTakeSeveralPrefixes() {
    String row = "OO" + ".".repeat(41) + "OO";
    String code = Apgcode.encode("xs8", List.of(Cell.picture(row, row)));
    assertThat(code).isEqualTo("xs8_33yzw33");
    assertThat(Apgcode.decode(code)).isEqualTo(Cell.picture(row, row));
  }
}
