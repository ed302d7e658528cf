package org.lifescope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.testing.SmallLife.BLINKER;
import static org.lifescope.testing.SmallLife.BLOCK;
import static org.lifescope.testing.SmallLife.GLIDER;
import static org.lifescope.testing.SmallLife.LIGHTWEIGHT;
import static org.lifescope.testing.SmallLife.PENTADECATHLON;
import static org.lifescope.testing.SmallLife.PULSAR;
import static org.lifescope.testing.SmallLife.after;
import static org.lifescope.testing.SmallLife.moved;
import static org.lifescope.testing.SmallLife.turnedAtRandom;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.engine.Engine;
import org.lifescope.format.Apgcode;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;

class WindingTest {
  private static final List<Pattern> OBJECTS =
      List.of(GLIDER, GLIDER, GLIDER, LIGHTWEIGHT, BLOCK, BLINKER, PULSAR, PENTADECATHLON);

  private final Engine engine = Engine.builder().memoryBytes(32 << 20).threads(1).build();

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  private Winding wind(Pattern cells, long generations) {
    return Winding.of(Universe.of(cells), BigInteger.valueOf(generations), engine);
  }

  @Test
  void rewindingAndRunningGivesTheSameCellsUnlessTheyWouldHaveMet() {
    Set<Boolean> outcomes = new HashSet<>();
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      int generations = 1 + random.nextInt(200);
      Pattern cells = Pattern.empty();
      Pattern eachAlone = Pattern.empty();
      for (int i = 0; i < 6; i++) {
        Pattern object =
            moved(
                turnedAtRandom(OBJECTS.get(random.nextInt(OBJECTS.size())), random),
                i % 3 * 45L,
                i / 3 * 45L);
        cells = cells.union(object);
        eachAlone = eachAlone.union(after(object, generations));
      }
      Winding back = wind(cells, -generations);
      assertThat(after(back.cells(), generations).equals(cells)).isNotEqualTo(back.wouldMeet());
      assertThat(wind(cells, generations))
          .isEqualTo(new Winding(eachAlone, !after(cells, generations).equals(eachAlone)));
      outcomes.add(back.wouldMeet());
    }
    assertThat(outcomes).hasSize(2);
  }

  @Test
  void aSalvoFromFourSidesComesBackAfterAThousandGenerations() {
    Pattern stream =
        moved(GLIDER, -9, -9).union(moved(GLIDER, -14, -13)).union(moved(GLIDER, -30, -22));
    Pattern half = stream.union(stream.transform(Symmetry.ROTATE_HALF));
    Pattern salvo = half.union(half.transform(Symmetry.ROTATE_CLOCKWISE));
    Winding back = wind(salvo, -1000);
    assertThat(back.wouldMeet()).isFalse();
    assertThat(after(back.cells(), 1000)).isEqualTo(salvo);
    assertThat(wind(salvo, 1000).wouldMeet()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "xq4_6frc, 4, 3",
    "xp15_4r4z4r4, 15, 7",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401, 3, 4",
    "xp30_w33z8kqrqk8zzzx33, 30, 7"
  })
  void anObjectCloseToAGliderIsWoundWhole(String code, int period, int gap) {
    for (int time = 0; time < period; time++) {
      Pattern object = moved(after(Apgcode.decode(code), time), time, 0);
      Pattern glider =
          moved(
              GLIDER,
              object.bounds().right().longValue() + gap,
              object.bounds().bottom().longValue());
      assertThat(wind(object.union(glider), 7).cells())
          .isEqualTo(after(object, 7).union(after(glider, 7)));
    }
  }

  @Test
  void aCollisionThatExplodesIsNotRunToTheEnd() {
    Pattern moon = Cell.picture("O..O", ".OO");
    Universe headOn =
        Universe.of(moon.union(moved(moon.transform(Symmetry.FLIP_TOP_BOTTOM), 1, 10)))
            .withRule(Rule.parse("B2/S"));
    assertThat(Winding.of(headOn, BigInteger.TEN.pow(12), engine).wouldMeet()).isTrue();
  }

  @Test
  void anyNumberOfGenerationsWillDo() {
    BigInteger far = BigInteger.TEN.pow(30).negate();
    assertThat(Winding.of(Universe.of(GLIDER), far.shiftLeft(2), engine))
        .isEqualTo(new Winding(GLIDER.translate(far, far), false));
  }

  @Test
  void cellsThatDoNotRepeatAreRefused() {
    assertThatThrownBy(() -> wind(GLIDER.union(moved(Cell.picture(".OO", "OO", ".O"), 50, 0)), -4))
        .hasMessageContaining("not seen to repeat");
  }
}
