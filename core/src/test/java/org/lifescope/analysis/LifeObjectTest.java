package org.lifescope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.testing.SmallLife.BLOCK;
import static org.lifescope.testing.SmallLife.GLIDER;
import static org.lifescope.testing.SmallLife.after;
import static org.lifescope.testing.SmallLife.moved;

import java.math.BigInteger;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.engine.Engine;
import org.lifescope.format.Apgcode;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.testing.Cell;
import org.lifescope.testing.SmallLife;

class LifeObjectTest {
  private final Engine engine = Engine.builder().memoryBytes(32 << 20).threads(1).build();

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  private Optional<LifeObject> at(Pattern pattern, long x, long y) {
    return LifeObject.at(
        Universe.of(pattern), BigInteger.valueOf(x), BigInteger.valueOf(y), engine);
  }

  @ParameterizedTest
  @CsvSource({
    "xq4_153, 4, glider",
    "xq4_6frc, 4, lightweight spaceship",
    "xq4_27deee6, 4, heavyweight spaceship",
    "xp2_318c, 2, beacon",
    "xp2_7e, 2, toad",
    "xs6_39c, 1, aircraft carrier",
    "xp15_4r4z4r4, 15, pentadecathlon",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401, 3, pulsar"
  })
  void eachPhaseIsPickedWholeAndWithoutItsNeighbour(String code, int period, String name) {
    Pattern object = Apgcode.decode(code);
    for (int time = 0; time < period; time++) {
      Pattern phase = after(object, time);
      Pattern both = phase.union(moved(BLOCK, -9, 2));
      for (Cell cell : Cell.setOf(phase).stream().limit(8).toList()) {
        LifeObject picked = at(both, cell.x(), cell.y()).orElseThrow();
        assertThat(picked.cells()).as("%s at %d", cell, time).isEqualTo(phase);
        assertThat(picked.description()).startsWith(name);
      }
    }
  }

  @Test
  void aShipHasItsHeading() {
    assertThat(at(GLIDER, 1, 1)).contains(new LifeObject(GLIDER, "glider, heading south-east"));
    assertThat(at(SmallLife.LIGHTWEIGHT, 0, 2).orElseThrow().description())
        .endsWith("heading west");
  }

  @Test
  void aNeighbourWithinItsBoundsIsLeftOut() {
    Pattern longBarge = Cell.picture(".O", "O.O", ".O.O", "..O.O", "...O.O", "....O.O", ".....O");
    assertThat(at(longBarge.union(moved(BLOCK, 6, -1)), 1, 0).orElseThrow().cells())
        .isEqualTo(longBarge);
    assertThat(at(BLOCK.union(moved(BLOCK, 3, 0)), 0, 0)).contains(new LifeObject(BLOCK, "block"));
  }

  @Test
  void aGliderThatIsAboutToHitSomethingIsStillAGlider() {
    assertThat(at(GLIDER.union(moved(BLOCK, 4, 3)), 1, 0).orElseThrow().cells()).isEqualTo(GLIDER);
  }

  @Test
  void otherCellsAreCountedAndEmptySpaceIsNothing() {
    assertThat(at(Cell.picture(".OO", "OO", ".O"), 1, 1).orElseThrow().description())
        .isEqualTo("5 cells");
    assertThat(at(BLOCK, 4, 0)).isEmpty();
    assertThatThrownBy(() -> at(Pattern.filled(Box.of(0, 0, 1L << 40, 1)), 5, 0))
        .isInstanceOf(LimitException.class);
  }
}
