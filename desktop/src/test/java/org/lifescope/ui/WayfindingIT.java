package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.ui.RunningWindow.until;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifescope.ui.Probe.Part;

class WayfindingIT extends WindowCase {
  private List<String> names() {
    return window.report().parts().stream().map(Part::name).toList();
  }

  @Test
  void hintsGoOnceUsedAndStayAway() throws IOException {
    startAsItWasLeft();
    window.expect("hints", "Conway's Game of Life");
    assertThat(names()).contains("hint ZOOM", "hint RUN", "hint DRAW", "hint JUMP");

    window.moveTo(pixelX(0), pixelY(0));
    window.wheel(1);
    window.press("Return");
    window.click("hint DRAW");
    until(
        () ->
            assertThat(names())
                .contains("hint JUMP")
                .doesNotContain("hint ZOOM", "hint RUN", "hint DRAW"));
    assertThat(window.quitWith("ctrl+q")).isZero();

    startAsItWasLeft();
    window.part("hint JUMP");
    assertThat(names()).doesNotContain("hint ZOOM");
    window.click("Hide the hints");
    until(() -> assertThat(names()).doesNotContain("hints"));
  }

  @Test
  void thePaletteFindsACommandAndShowsItsKey() throws IOException {
    open("glider.rle", GLIDER);
    window.press("ctrl+k");
    window.type("next step");
    until(() -> assertThat(window.texts()).containsSequence("Next step", "Tab"));
    window.press("Escape");

    answer("ctrl+k", "set step");
    window.type("35,328");
    window.press("Return", "ctrl+k");
    window.type("next life");
    window.press("Down", "Return");

    window.expect("generation", "35,328");
  }

  @Test
  void theOverviewTheHistoryAndABookmarkLeadBack() throws IOException {
    open("two.rle", "x = 1000002, y = 2\n2o999998b2o$2o999998b2o!");
    window.moveTo(0, 0);
    window.press("o", "6");
    window.expect("bearing", "All out of sight");

    Part overview = window.part("Overview map");
    window.click(overview.x() + overview.width() * 93 / 100, overview.centreY());
    window.moveTo(0, 0);
    window.expect("cell", "1,000,000, 0");
    answer("b", "East block");
    window.press("alt+Left");
    until(() -> assertThat(window.part("cell").text()).startsWith("500,001"));
    window.press("alt+Right");
    window.expect("cell", "1,000,000, 0");

    open("two.rle", Files.readString(home.resolve("two.rle")));
    window.press("shift+b");
    window.click("East block");
    window.expect("scale", "1:16");
    expectCells(-1, -1, "....", ".OO.", ".OO.", "....");
  }
}
