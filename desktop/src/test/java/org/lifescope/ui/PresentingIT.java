package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.ui.RunningWindow.until;

import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PresentingIT extends WindowCase {
  @Test
  void aLabelAndATourAreMadeSavedAndFilmed() throws IOException {
    open("g.rle", GLIDER);
    lookAtOrigin();
    window.press("F6");
    window.click(pixelX(0), pixelY(-8));
    window.type("A {glider}");
    window.press("Return");
    window.expectText("braces");
    window.press("ctrl+a");
    window.type("Glider #1");
    window.press("Return");
    until(() -> assertThat(brightPixelsAround(0, -8)).isGreaterThan(100));
    window.press("shift+l");
    until(() -> assertThat(brightPixelsAround(0, -8)).isZero());
    window.press("shift+l");

    answer("F7", "Start");
    answer("g", "40");
    window.expect("generation", "40");
    answer("F7", "End");
    window.press("ctrl+s");
    window.click("Generation 0");
    expectTitle("g.rle");
    assertThat(home.resolve("g.rle"))
        .content()
        .contains("LABEL 0 -8 16 \"Glider ##1\"", "T 40 ", "\"End\"");
    Probe.Part slider = window.part("Tour time");
    window.click(slider.x() + slider.width() - 2, slider.centreY());
    window.expect("generation", "40");

    window.press("ctrl+shift+e");
    window.type("64\t48\t2");
    window.press("Return", "Return");
    window.expectText("Exported 15 frames");
    assertThat(home.resolve("g.gif")).isNotEmptyFile();
  }

  private long brightPixelsAround(int column, int row) {
    return Arrays.stream(
            screen.pixels().getRGB(pixelX(column) - 50, pixelY(row) - 12, 100, 24, null, 0, 100))
        .filter(rgb -> (rgb & 0xFF) > 0xA0)
        .count();
  }
}
