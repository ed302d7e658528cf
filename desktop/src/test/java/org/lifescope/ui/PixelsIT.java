package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.ui.RunningWindow.until;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifescope.picture.Theme;
import org.lifescope.ui.Probe.Part;

class PixelsIT extends WindowCase {
  private static final Theme THEME = Theme.named("");

  @Test
  void atWholeScalesEachCellIsExactlyItsOwnPixels() throws IOException {
    open("r.rle", R_PENTOMINO);
    // The window must cover the screen, which can be read only while it shows a single visual.
    for (int[] size : new int[][] {{1000, 640}, {1001, 640}, {1003, 641}}) {
      window.resize(size[0], size[1]);
      window.moveTo(0, 0);
      window.press("f", "1");
      expectPentomino(1);

      Part plane = window.part("Plane");
      window.drag(plane.centreX(), plane.centreY(), plane.centreX() + 37, plane.centreY() - 21);
      window.press("Left", "Up");
      expectPentomino(1);
      window.wheel(2);
      expectPentomino(2);
      window.moveTo(plane.centreX() + 5, plane.centreY() + 3);
      window.wheel(-2);
      expectPentomino(1);
      window.press("m", "4");
      expectPentomino(4);
    }
  }

  /** Waits until the five cells are wholly lit, and nothing else is lit at all. */
  private void expectPentomino(int cellPixels) {
    window.expect("scale", "1:" + cellPixels);
    until(
        () -> {
          List<Integer> lit = litPixels();
          assertThat(lit.size()).as("lit pixels").isEqualTo(5 * cellPixels * cellPixels);
          assertThat(lit).containsOnly(THEME.cell());
        });
  }

  private List<Integer> litPixels() {
    Part plane = window.part("Plane");
    BufferedImage image = screen.pixels();
    int width = image.getWidth() - plane.x();
    return Arrays.stream(image.getRGB(plane.x(), plane.y(), width, plane.height(), null, 0, width))
        .map(rgb -> rgb & 0xFFFFFF)
        .filter(rgb -> rgb != THEME.background())
        .boxed()
        .toList();
  }
}
