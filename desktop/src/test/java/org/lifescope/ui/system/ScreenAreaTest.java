package org.lifescope.ui.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The work areas and frames are those that GLFW reports on common desktops. */
class ScreenAreaTest {
  @Test
  void windowsAt150PercentKeepsTheTitleBarAndTheTaskbar() {
    ScreenArea room = new ScreenArea(0, 0, 1920, 1008).inset(11, 45, 11, 11);
    assertThat(room.centre(1920, 1200)).isEqualTo(new ScreenArea(11, 45, 1898, 952));
  }

  @Test
  void aSmallLaptopShortensTheWindowAndCentresIt() {
    ScreenArea room = new ScreenArea(0, 0, 1366, 728).inset(8, 31, 8, 8);
    assertThat(room.centre(1280, 800)).isEqualTo(new ScreenArea(43, 31, 1280, 689));
  }

  @Test
  void aMacKeepsClearOfItsMenuBarAndDock() {
    ScreenArea room = new ScreenArea(0, 25, 1440, 805).inset(0, 28, 0, 0);
    assertThat(room.centre(1280, 800)).isEqualTo(new ScreenArea(80, 53, 1280, 777));
  }

  @Test
  void aRememberedPlaceMovesOnlyAsFarAsItMust() {
    ScreenArea leftMonitor = new ScreenArea(-1920, 0, 1920, 1040).inset(8, 31, 8, 8);
    ScreenArea inside = new ScreenArea(-1500, 100, 800, 600);
    assertThat(leftMonitor.fit(inside)).isEqualTo(inside);
    assertThat(leftMonitor.fit(new ScreenArea(-500, 0, 800, 600)))
        .isEqualTo(new ScreenArea(-808, 31, 800, 600));
  }
}
