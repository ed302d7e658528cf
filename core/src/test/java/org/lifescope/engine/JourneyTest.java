package org.lifescope.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.Watch;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

class JourneyTest {
  /** Moves one cell east a generation at a time, until the heap runs out. */
  private static final class Doomed implements Stepper {
    private long x;

    @Override
    public void load(Universe universe) {}

    @Override
    public BigInteger stride(BigInteger most, Watch watch) {
      if (++x == 1000) {
        throw new OutOfMemoryError();
      }
      return BigInteger.ONE;
    }

    @Override
    public Pattern export() {
      return cellAt(x);
    }

    @Override
    public void clear() {}
  }

  @Test
  void runningOutOfHeapLeavesAGenerationFromTheWay() {
    Journey journey = new Journey(new Doomed(), Universe.of(cellAt(0)), 1);

    assertThrows(
        OutOfMemoryError.class, () -> journey.travelTo(BigInteger.TEN.pow(6), Progress.NONE));

    long generation = journey.kept().generation().longValue();
    assertThat(generation).isBetween(1L, 999L);
    assertEquals(cellAt(generation), journey.kept().pattern());
  }

  private static Pattern cellAt(long x) {
    return Pattern.builder().add(x, 0).build();
  }
}
