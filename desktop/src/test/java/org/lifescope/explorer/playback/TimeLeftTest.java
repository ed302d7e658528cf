package org.lifescope.explorer.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lifescope.explorer.messages.Phrases;

class TimeLeftTest {
  private static final long TENTH = 100_000_000;

  /** Reports ten times a second for some seconds, and returns the estimate at the end. */
  private static OptionalDouble after(double seconds, DoubleUnaryOperator shareAtSecond) {
    TimeLeft timeLeft = new TimeLeft();
    long tenths = Math.round(10 * seconds);
    for (long tenth = 1; tenth <= tenths; tenth++) {
      timeLeft.report(tenth * TENTH, shareAtSecond.applyAsDouble(tenth / 10.0));
    }
    return timeLeft.seconds(tenths * TENTH);
  }

  @Test
  void aSteadyJumpGetsAnEstimate() {
    assertThat(after(5, second -> second / 20).orElseThrow()).isCloseTo(15, within(0.1));
  }

  @Test
  void aSlowStartIsForgotten() {
    assertThat(after(10, second -> Math.max(0, second - 4) / 12).orElseThrow())
        .isCloseTo(6, within(0.1));
  }

  @Test
  void thereIsNoneTooEarlyOrWhileThePaceSoarsOrStalls() {
    assertThat(after(0.5, second -> second / 20)).isEmpty();
    assertThat(after(5, second -> Math.pow(4, second - 10))).isEmpty();
    assertThat(after(10, second -> Math.min(second, 3) / 20)).isEmpty();
  }

  @Test
  void itIsSaidNoMoreExactlyThanItIsKnown() {
    assertThat(Stream.of(0.2, 42.0, 200.0, 8000.0, 1e9).map(Phrases::timeLeft))
        .containsExactly(
            "about 1 s left",
            "about 40 s left",
            "about 3 min left",
            "about 2 h left",
            "more than a day left");
  }
}
