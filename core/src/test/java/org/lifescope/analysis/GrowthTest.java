package org.lifescope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.analysis.Samples.GOSPER_GUN;
import static org.lifescope.analysis.Samples.at;
import static org.lifescope.analysis.Samples.identify;
import static org.lifescope.analysis.Samples.rle;

import java.math.BigInteger;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.analysis.Identity.Growth;
import org.lifescope.analysis.Identity.Kind;
import org.lifescope.analysis.growth.GrowthSearch;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Trend;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

class GrowthTest {
  @Test
  void gosperGunIsWordedAsAnObservation() {
    Identity identity = identify(GOSPER_GUN);
    assertThat(identity.headline()).isEqualTo("Grows linearly, period 30");
    assertThat(identity.toString())
        .contains("gains 5 cells every 30 generations", "Observed, not proved");
  }

  @ParameterizedTest
  @CsvSource({
    "Simkin gun, 2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!, 120",
    "block-laying switch engine, 6bo$4bob2o$4bobo$4bo$2bo$obo!, 288"
  })
  void publishedPeriods(String name, String cells, int period) {
    Identity identity = identify(rle(cells));
    assertThat(identity.growth()).as(name).contains(Growth.LINEAR);
    assertThat(identity.period()).contains(BigInteger.valueOf(period));
  }

  @Test
  void filledSquareGrowsQuadratically() {
    assertThat(identify(rle("o!"), "B12345678/S012345678").headline())
        .isEqualTo("Grows quadratically, period 1");
  }

  @Test
  void gunWhoseStreamIsEatenFarAwayDoesNotGrow() {
    Pattern eater = at(rle("2o$obo$2bo$2b2o!"), 100_000 + 14, 100_000);
    Universe both = Universe.of(GOSPER_GUN.union(eater));
    assertThat(Samples.after(both, 600_000).pattern())
        .isEqualTo(Samples.after(both, 600_030).pattern());

    Identity identity = identify(both);

    assertThat(identity.kind()).isEqualTo(Kind.SETTLES);
    assertThat(identity.period()).contains(BigInteger.valueOf(30));
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0.50", "1, 1.00", "2, 2.00"})
  void growthWithNoLawGivesItsPowerOfTime(double power, String shown) {
    try (Engine engine = Engine.create()) {
      Evolution evolution = new Evolution(Universe.of(Samples.BLOCK), engine, Progress.NONE);
      observeDoublings(evolution.trend(), log2 -> 100 * Math.pow(2, power * log2));
      Identity identity = new Answers(evolution).inconclusive();
      assertThat(identity.growth()).contains(Growth.IRREGULAR);
      assertThat(identity.toString()).contains("to the power " + shown);
    }
  }

  @Test
  void lawIsSoughtForAPopulationThatSwingsAsItRises() {
    try (Engine engine = Engine.create()) {
      Evolution evolution = new Evolution(Universe.of(Samples.BLOCK), engine, Progress.NONE);
      observeDoublings(evolution.trend(), log2 -> (log2 % 2 == 0 ? 10 : 12) << log2);
      assertThat(new GrowthSearch(evolution).wantsTurn()).isTrue();
    }
  }

  /** Shows the trend a row of cells at each power of two. */
  private static void observeDoublings(Trend trend, IntToDoubleFunction populationByLog2) {
    Universe state = Universe.of(Pattern.empty());
    for (int log2 = 1; log2 <= 11; log2++) {
      long cells = Math.round(populationByLog2.applyAsDouble(log2));
      state =
          state
              .withPattern(Pattern.filled(Box.of(0, 0, cells, 1)))
              .withGeneration(BigInteger.ONE.shiftLeft(log2));
      trend.observe(state);
    }
  }
}
