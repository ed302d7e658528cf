package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.ui.RunningWindow.until;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.lifescope.picture.Theme;
import org.lifescope.ui.Probe.Part;

class AnalysisIT extends WindowCase {
  @Test
  void identifiesGoesThereAndGraphs() throws IOException {
    open("r.rle", R_PENTOMINO);
    window.press("ctrl+i");
    window.expect("identity", "Settles at generation 1,103");
    assertThat(window.texts()).containsSequence("8", "block", "xs4_33");
    window.click("Go to that generation");
    window.expect("generation", "1,103");
    window.expect("population", "116");
    window.click("Close the card");

    window.press("ctrl+r", "p");
    for (int generation = 1; generation <= 3; generation++) {
      window.press("space");
      window.expect("generation", String.valueOf(generation));
    }
    window.expectText("Drag to zoom in");
    Part chart = window.part("Chart");
    assertThat(screen.pixels().getRGB(chart.centreX(), chart.y() + chart.height() - 3))
        .as("the area under the curve")
        .isNotEqualTo(screen.pixels().getRGB(chart.centreX(), chart.y() + 3));
    window.click("Log");
    window.click("Log time");
    // On this axis generation 1 lies a tenth of the way along, and generation 10 a third.
    window.click(chart.x() + chart.width() / 10, chart.centreY());
    window.expectText("6 at 1");
    window.expect("generation", "1");
    window.drag(
        chart.x() + 1, chart.centreY(), chart.x() + chart.width() * 34 / 100, chart.centreY());
    window.part("10");
    window.click("Show all");
    until(() -> assertThat(window.texts()).doesNotContain("10", "Show all"));

    Path csv = home.resolve("populations.csv");
    window.click("Export populations as CSV…");
    window.type(csv.toString());
    window.press("Return");
    window.expectText("Exported");
    assertThat(Files.readAllLines(csv)).contains("0,5", "1,6", "2,7", "3,9");
  }

  @Test
  void followsASpaceshipAndColoursWhatChanges() throws IOException {
    open("glider.rle", GLIDER);
    lookAtOrigin();
    window.press("ctrl+i");
    window.expectText("c/4 diagonal");
    window.click("Step by the period");
    window.expect("step", "4");
    window.click("Follow");
    answer("g", "4e11");
    window.expect("generation", "400,000,000,000");
    expectCells(0, 0, ".O.", "..O", "OOO");

    window.press("shift+t", "c", "space");
    int activity = Theme.named("").activity();
    until(() -> assertThat(colourAt(0, 1)).as("a cell just born").isEqualTo(activity));
    assertThat(colourAt(2, 1)).as("a survivor").isNotIn(activity, Theme.named("").background());
  }
}
