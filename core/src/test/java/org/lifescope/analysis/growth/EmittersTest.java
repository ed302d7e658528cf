package org.lifescope.analysis.growth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.analysis.Samples.GLIDER;
import static org.lifescope.analysis.Samples.GOSPER_GUN;
import static org.lifescope.analysis.Samples.at;
import static org.lifescope.analysis.Samples.identify;
import static org.lifescope.analysis.Samples.rle;
import static org.lifescope.pattern.Symmetry.FLIP_LEFT_RIGHT;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifescope.analysis.Identity;
import org.lifescope.analysis.Identity.Growth;
import org.lifescope.analysis.Samples;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;

/** The period of each part is the published one, and the whole has their least common multiple. */
class EmittersTest {
  /** Its shuttles have period 30, and the gliders between them make the whole recur at 90. */
  private static final Pattern P90_GUN =
      rle(
          "5b2o$5b2o$5b2o$5bo$4bobo$4bobo$5bo3$2b2o3b2o$2bobobobo$3b5o$4b3o$5bo6$14b2o$6bobo5b2o8b"
              + "2o$7b2o15bo$7bo14bobo$22b2o2$2b3o$bo3bo$o5bo7bo$bo3bo9b2o$2b3o9b2o6b2o$2b3o16bobo$"
              + "23bo6$5b3o6b3o$4bo3bo7bo$3bo5bo5bo$3b2obob2o3$9bo$8b2o2$7bob2o$6bo2b2o$6b4o3$5b2o3b"
              + "2o$8bo$5bo5bo$6b2ob2o$7bobo$8bo$8bo5$8b2o$8b2o!");

  private static final Pattern P8_OSCILLATOR = rle("3o$3o$3o$3b3o$3b3o$3b3o!");
  private static final Pattern P15_OSCILLATOR = rle("2bo4bo$2ob4ob2o$2bo4bo!");
  private static final Pattern P46_OSCILLATOR =
      rle("17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!");

  /** This and the puffer head west. */
  private static final Pattern P7_SHIP = rle("b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!");

  private static final Pattern P8_PUFFER =
      rle("3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!");

  /** Heads east. */
  private static final Pattern P20_RAKE =
      rle(
          "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob"
              + "2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!");

  @ParameterizedTest
  @EnumSource(Symmetry.class)
  void aGunOfFasterPartsHasThePeriodOfTheWhole(Symmetry symmetry) {
    assertThat(identify(P90_GUN.transform(symmetry)).headline())
        .isEqualTo("Grows linearly, period 90");
  }

  static Stream<Arguments> mixtures() {
    BigInteger far = BigInteger.ONE.shiftLeft(70);
    Pattern gunFiringSouthWest = GOSPER_GUN.transform(FLIP_LEFT_RIGHT);
    return Stream.of(
        Arguments.of("p30 gun, p8 oscillator", GOSPER_GUN.union(at(P8_OSCILLATOR, 0, -20)), 120),
        Arguments.of("p30 gun, p46 oscillator", GOSPER_GUN.union(at(P46_OSCILLATOR, 0, -30)), 690),
        Arguments.of(
            "p30 gun, distant p8",
            GOSPER_GUN.union(P8_OSCILLATOR.translate(far, far.negate())),
            120),
        Arguments.of("p30 gun, p90 gun", at(gunFiringSouthWest, -99, 99).union(P90_GUN), 90),
        Arguments.of("p30 gun, p8 puffer", GOSPER_GUN.union(at(P8_PUFFER, -60, -60)), 120),
        Arguments.of("p20 rake, p8 puffer", P20_RAKE.union(at(P8_PUFFER, -60, 0)), 40),
        Arguments.of("p30 gun, escaping p7 ship", GOSPER_GUN.union(at(P7_SHIP, -40, 0)), 30),
        Arguments.of("p30 gun, escaping glider", gunFiringSouthWest.union(at(GLIDER, 40, 0)), 30),
        Arguments.of("p8 puffer, p15 left behind", P8_PUFFER.union(at(P15_OSCILLATOR, 40, 0)), 8),
        Arguments.of("p20 rake, p8 left behind", P20_RAKE.union(at(P8_OSCILLATOR, -40, 0)), 20));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("mixtures")
  void thePeriodIsThatOfWhatEmitsAndWhatKeepsPaceWithIt(String name, Pattern pattern, int period) {
    Identity identity = identify(pattern);
    assertThat(identity.growth()).contains(Growth.LINEAR);
    assertThat(identity.period()).contains(BigInteger.valueOf(period));
  }

  /** Half a period apart, the two guns are each other's shape, and only their places differ. */
  @Test
  void twinGunsThatSwapPhasesDoNotHalveThePeriod() {
    Pattern later = Samples.after(Universe.of(GOSPER_GUN), 15).pattern();
    Identity identity = identify(GOSPER_GUN.union(at(later, 100, 0)));
    assertThat(identity.toString()).contains("gains 5 cells every 15 generations");
    assertThat(identity.period()).contains(BigInteger.valueOf(30));
  }

  @Test
  void aPufferInATubeHasItsOwnPeriod() {
    Pattern both = at(P8_PUFFER, 0, -9).union(at(P15_OSCILLATOR, 40, 0));
    assertThat(identify(both, "B3/S23:T0,60").headline()).isEqualTo("Grows linearly, period 8");
  }
}
