package org.lifescope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.analysis.Samples.GLIDER;
import static org.lifescope.analysis.Samples.at;
import static org.lifescope.analysis.Samples.identify;
import static org.lifescope.analysis.Samples.rle;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.analysis.Identity.Kind;
import org.lifescope.analysis.period.Recurrence;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Motion;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

class PeriodTest {
  @ParameterizedTest
  @CsvSource({
    "2o$2o!, STILL_LIFE, 1, 0, 0, xs4_33",
    "b2o$o2bo$bobo$2bo!, STILL_LIFE, 1, 0, 0, xs7_2596",
    "3o!, OSCILLATOR, 2, 0, 0, xp2_7",
    "2bo4bo$2ob4ob2o$2bo4bo!, OSCILLATOR, 15, 0, 0, xp15_4r4z4r4",
    "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!, OSCILLATOR, 30, 0, 0, xp30_w33z8kqrqk8zzzw33",
    "bo$2bo$3o!, SPACESHIP, 4, 1, 1, xq4_153",
    "bo2bo$o$o3bo$4o!, SPACESHIP, 4, -2, 0, xq4_6frc",
    "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!, SPACESHIP, 10, 0, -1,"
  })
  void publishedObjects(String cells, Kind kind, int period, int dx, int dy, String apgcode) {
    Identity identity = identify(rle(cells));
    assertThat(identity.kind()).isEqualTo(kind);
    assertThat(identity.period()).contains(BigInteger.valueOf(period));
    assertThat(identity.dx()).isEqualTo(dx);
    assertThat(identity.dy()).isEqualTo(dy);
    if (apgcode != null) {
      assertThat(identity.apgcode()).contains(apgcode);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4|1|-1|c/4 diagonal",
        "4|-2|0|c/2 orthogonal",
        "270|0|-102|17c/45 orthogonal",
        "158|10|-46|(23,5)c/79",
        "2097152|4096|-4096|c/512 diagonal",
        "1|0|1|c orthogonal"
      })
  void speedsAreInLowestTerms(BigInteger period, BigInteger dx, BigInteger dy, String speed) {
    assertThat(new Motion(period, dx, dy).speed()).isEqualTo(speed);
  }

  @Test
  void periodOfSeveralOscillatorsIsTheLeastCommonMultiple() {
    Pattern all =
        rle("xp15_4r4z4r4").union(at(rle("xp8_gk2gb3z11"), 100, 0)).union(at(rle("3o!"), 0, 100));
    assertThat(identify(all).period()).contains(BigInteger.valueOf(120));
  }

  @Test
  void cancelAfterTheProofCostsOnlyTheApgcode() {
    Progress cancelled =
        new Progress() {
          @Override
          public boolean isCancelled() {
            return true;
          }
        };
    try (Engine engine = Engine.create()) {
      Evolution evolution = new Evolution(Universe.of(rle("3o!")), engine, cancelled);
      Identity identity =
          new Answers(evolution)
              .ofRecurrence(new Recurrence(BigInteger.ZERO, Motion.inPlace(BigInteger.TWO)));
      assertThat(identity.headline()).isEqualTo("Oscillator, period 2");
      assertThat(identity.apgcode()).isEmpty();
    }
  }

  @Test
  void longPeriodTakesFewSteps() {
    int[] steps = {0};
    Progress counter =
        new Progress() {
          @Override
          public void reached(BigInteger generation) {
            steps[0]++;
          }
        };
    try (Engine engine = Engine.create()) {
      Identity identity = Identifier.identify(Universe.of(relay(10_000)), engine, counter);
      assertThat(identity.headline()).isEqualTo("Oscillator, period 1,200,060");
    }
    assertThat(steps[0]).isLessThan(50_000);
  }

  /** A glider between two pentadecathlons. Each 15 cells more adds 120 to its period of 60. */
  private static Pattern relay(int lengthenings) {
    Pattern pentadecathlon = rle("2bo4bo$2ob4ob2o$2bo4bo!");
    return pentadecathlon
        .union(at(pentadecathlon, 25 + 15L * lengthenings, 4 + 15L * lengthenings))
        .union(at(rle("o$b2o$2o!"), 16, 3));
  }

  @ParameterizedTest
  @CsvSource({"xp2_7, 30", "xp8_gk2gb3z11, 120"})
  void endsOfALongPatternOnlySuggestItsPeriod(String middle, int period) {
    Pattern row = rle("2o$2o!");
    for (int length = 4; length < 40_000; length *= 2) {
      row = row.union(at(row, length, 0));
    }
    Pattern whole =
        row.union(at(rle("xp15_4r4z4r4"), 0, 20))
            .union(at(rle(middle), 30_000, 20))
            .union(at(rle("3o!"), 65_530, 20));
    assertThat(identify(whole).period()).contains(BigInteger.valueOf(period));
  }

  @Test
  void shipsFarApartAreOneSpaceship() {
    BigInteger far = BigInteger.TWO.pow(300);
    Identity identity = identify(GLIDER.union(GLIDER.translate(far, far.negate())));
    assertThat(identity.speed()).contains("c/4 diagonal");
    assertThat(identity.apgcode()).isEmpty();
  }
}
