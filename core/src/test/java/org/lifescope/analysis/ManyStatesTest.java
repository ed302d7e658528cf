package org.lifescope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.pattern.Universe;

/** Identifying patterns of more than two states. */
class ManyStatesTest {
  private static final String GUN =
      "24.A$22.A.A$12.2A6.2A12.2A$11.A3.A4.2A12.2A$2A8.A5.A3.2A$2A8.A3.A.2A4.A.A$10.A5.A7.A$11.A3.A$12.2A";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        // Only the states tell one generation of this loop of eight cells from the next.
        "WireWorld | .BAC$C3.C$.3C | Oscillator, period 8 | 8",
        "WireWorld | BA3C | Settles at generation 5 | 5",
        "/2/3 | 2A$2B | Spaceship, c orthogonal, period 1 | 4",
        "/2/9 | A | Dies at generation 8 | 0",
        "Langtons-Ant | B | Grows linearly, period 104 |",
        "LifeHistory | BAB$2DC$3E | Spaceship, c/4 diagonal, period 4: glider | 5",
        "LifeSuper | 3I2$5R | Oscillator, period 2: blinker | 3",
        "LifeHistory | 3A5$3F | Oscillator, period 2 | 3",
        "LifeSuper | 3A5$3F3$N | Oscillator, period 2 | 3",
        "LifeHistory | 2AF$2AF | Dies at generation 2 | 0",
        "LifeHistory | " + GUN + " | Grows linearly, period 30 |"
      })
  void answerIsAboutEveryStateOrJustTheLiveCells(
      String rule, String cells, String headline, BigInteger population) throws IOException {
    Identity identity = identify(rule, cells);
    assertThat(identity.headline()).isEqualTo(headline);
    if (population != null) {
      assertThat(identity.population()).isEqualTo(population);
    }
  }

  @Test
  void aBoundaryThatAbsorbsTheGlidersMakesAGunRepeat() throws IOException {
    Identity identity = identify("LifeHistory", GUN + "12$60F");
    assertThat(identity.kind()).isEqualTo(Identity.Kind.SETTLES);
    assertThat(identity.period()).contains(BigInteger.valueOf(30));
  }

  private static Identity identify(String rule, String cells) throws IOException {
    Universe universe =
        PatternFiles.parse(
                "x = 0, y = 0, rule = " + rule + "\n" + cells + "!",
                "file",
                ReadOptions.DEFAULT.withMarkings(true))
            .universe();
    try (Engine engine = Engine.create()) {
      return Identifier.identify(universe, engine, Progress.NONE, Duration.ofMinutes(1));
    }
  }
}
