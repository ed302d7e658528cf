package org.lifescope.analysis.period;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.analysis.Samples.rle;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Motion;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

class RecurrenceTest {
  @Test
  void multipleOfThePeriodIsCutDownToTheLeast() {
    Pattern ship = rle("bo2bo$o$o3bo$4o!");
    try (Engine engine = Engine.create()) {
      Evolution evolution = new Evolution(Universe.of(ship), engine, Progress.NONE);
      Motion least = new Motion(BigInteger.valueOf(4), BigInteger.valueOf(-2), BigInteger.ZERO);
      Recurrence multiple = new Recurrence(BigInteger.ZERO, least.over(BigInteger.valueOf(10_080)));
      assertThat(multiple.withLeastPeriod(evolution).motion()).isEqualTo(least);
    }
  }

  @Test
  void falseRecurrenceIsRejected() {
    try (Engine engine = Engine.create()) {
      Evolution evolution = new Evolution(Universe.of(rle("3o!")), engine, Progress.NONE);
      Recurrence wrong = new Recurrence(BigInteger.ONE, Motion.inPlace(BigInteger.valueOf(3)));
      assertThat(wrong.prove(evolution)).isEmpty();
    }
  }
}
