package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Rectangle;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifescope.ui.Probe.Part;

class LayoutIT extends WindowCase {
  private static final List<String> SHEET_KEYS =
      List.of(
          "ctrl+l",
          "h",
          "r",
          "g",
          "shift+g",
          "n",
          "i",
          "ctrl+shift+n",
          "ctrl+o",
          "ctrl+k",
          "b",
          "shift+b",
          "F7",
          "F8",
          "ctrl+shift+e");

  @Test
  void clipsAndOverlapsNothingAtAnyWidth() throws IOException {
    open("r.rle", "#C [[ T 10 ]]\n" + R_PENTOMINO);
    answer("g", "1e30");
    window.expect("population", "116");
    window.press("p", "a");
    window.part("Cut");
    for (int width : new int[] {1000, 700, 400}) {
      window.resize(width, 640);
      List<Part> parts = window.report().parts();
      assertWithin(parts, width);
      assertApart(parts.stream().filter(part -> !part.text().isEmpty()).toList());
      assertApart(
          parts.stream()
              .filter(part -> part.text().isEmpty() && !part.name().equals("Plane"))
              .toList());
    }
    for (String key : SHEET_KEYS) {
      window.press(key);
      assertThat(window.part("Close").y()).as(key).isBetween(0, 600);
      assertWithin(window.report().parts(), 400);
      window.click("Close");
    }
    window.click("Menu");
    window.click("Life");
    window.click("Reset to the start");
    window.expect("generation", "0");
  }

  private static void assertWithin(List<Part> parts, int width) {
    assertThat(parts)
        .allMatch(
            part -> part.x() >= 0 && part.x() + part.width() <= width,
            "lies within " + width + " pixels");
  }

  private static void assertApart(List<Part> parts) {
    for (Part part : parts) {
      assertThat(parts).filteredOn(other -> area(other).overlaps(area(part))).containsExactly(part);
    }
  }

  private static Rectangle area(Part part) {
    return new Rectangle(part.x(), part.y(), part.width(), part.height());
  }
}
