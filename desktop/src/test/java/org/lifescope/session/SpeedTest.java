package org.lifescope.session;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lifescope.format.Counts;
import org.lifescope.pattern.Limits;

class SpeedTest {
  private static Speed step(long generations) {
    return Speed.DEFAULT.withStep(BigInteger.valueOf(generations));
  }

  @Test
  void anyStepDoublesAndHalves() {
    assertThat(step(35_328).faster().label()).isEqualTo("step 70,656");
    assertThat(step(35_328).slower().label()).isEqualTo("step 17,664");
    assertThat(step(15).slower().label()).isEqualTo("step 7");
    assertThat(step(1024).faster().label()).isEqualTo("step 2^11");
  }

  @Test
  void belowAStepOfOneThePaceSlowsDownToOneASecond() {
    List<String> labels =
        Stream.iterate(step(2), Speed::slower).limit(9).map(Speed::label).toList();

    assertThat(labels)
        .containsExactly(
            "step 2",
            "60 gen/s",
            "30 gen/s",
            "15 gen/s",
            "8 gen/s",
            "4 gen/s",
            "2 gen/s",
            "1 gen/s",
            "1 gen/s");
    assertThat(step(1).slower().faster()).isEqualTo(step(1));
  }

  @Test
  void aStepIsOfferedForEditingExactly() {
    for (String typed : List.of("35,328", "2^40", "1e30", "1")) {
      Speed speed = Speed.DEFAULT.withStep(Counts.parse(typed));
      assertThat(Counts.parse(speed.stepAsTyped())).isEqualTo(speed.step());
    }
  }

  @Test
  void aStepIsPositiveAndWithinTheLimit() {
    assertThatThrownBy(() -> step(0)).hasMessage("A step must be at least one generation.");
    assertThatThrownBy(() -> step(-5)).isInstanceOf(IllegalArgumentException.class);
    Speed longest = Speed.DEFAULT.withStep(ONE.shiftLeft(Limits.MAX_LOG2));
    assertThat(longest.faster()).isEqualTo(longest);
  }
}
