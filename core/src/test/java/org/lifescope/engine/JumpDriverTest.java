package org.lifescope.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.Stepper;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

class JumpDriverTest {
  /** Moves one cell east a generation at a time, until the heap runs out. */
  private static final class Doomed implements Stepper {
    private long x;

    @Override
    public void load(Universe universe) {}

    @Override
    public BigInteger advance(BigInteger most, StepTimer timer) {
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
    public long builtNodes() {
      return 0;
    }

    @Override
    public void clear() {}
  }

  @Test
  void runningOutOfHeapLeavesAGenerationFromTheWay() {
    JumpDriver driver = new JumpDriver(new Doomed(), Universe.of(cellAt(0)), 1);

    assertThrows(
        OutOfMemoryError.class, () -> driver.advanceTo(BigInteger.TEN.pow(6), Progress.NONE));

    long generation = driver.lastExported().generation().longValue();
    assertThat(generation).isBetween(1L, 999L);
    assertEquals(cellAt(generation), driver.lastExported().pattern());
  }

  private static Pattern cellAt(long x) {
    return Pattern.builder().add(x, 0).build();
  }
}
