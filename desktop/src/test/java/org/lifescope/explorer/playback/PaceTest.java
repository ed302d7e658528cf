package org.lifescope.explorer.playback;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lifescope.session.Speed;

class PaceTest {
  private static final long SECOND = 1_000_000_000;
  private static final Speed SPEED = Speed.DEFAULT;

  /** Counts the steps of ten seconds, in which every jump takes the same time. */
  private static int steps(long jumpNanos, int most) {
    Pace pace = new Pace(0, SPEED);
    int taken = 0;
    for (long now = 0; now < 10 * SECOND; now = Math.max(now + jumpNanos, pace.dueNanos(SPEED))) {
      int steps = pace.stepsDue(now, SPEED, most);
      assertThat(Integer.bitCount(steps)).isOne();
      pace.take(steps, SPEED);
      taken += steps;
    }
    return taken;
  }

  @Test
  void quickJumpsKeepThePace() {
    assertThat(steps(SECOND / 1000, 1)).isBetween(600, 601);
    assertThat(steps(SECOND / 1000, 256)).isBetween(600, 601);
  }

  @Test
  void slowJumpsKeepItOnlyIfTheyMaySkip() {
    assertThat(steps(SECOND / 4, 1)).isEqualTo(40);
    assertThat(steps(SECOND / 4, 256)).isBetween(570, 601);
  }

  @Test
  void aRunDoesNotHurryAfterAHalt() {
    Pace pace = new Pace(0, SPEED);
    pace.take(pace.stepsDue(5 * SECOND, SPEED, 1), SPEED);

    assertThat(pace.dueNanos(SPEED)).isEqualTo(5 * SECOND + SECOND / 60);
  }
}
