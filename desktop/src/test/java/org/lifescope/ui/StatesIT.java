package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.ui.RunningWindow.until;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.picture.StatePalette;
import org.lifescope.picture.Theme;
import org.lifescope.rule.Rule;
import org.lifescope.testing.States;
import org.lifescope.ui.Probe.Part;

class StatesIT extends WindowCase {
  private static final Theme THEME = Theme.named("");

  @Test
  void statesAreConvertedPickedDrawnAndNamed() throws IOException {
    open("marked.rle", "x = 3, y = 1, rule = LifeHistory\nABD!");
    lookAtOrigin();
    window.moveTo(pixelX(2), pixelY(0));
    window.expect("state", "4 marked, dead");
    window.press("F3");
    window.click(pixelX(2), pixelY(0));
    window.click(pixelX(0), pixelY(2));
    window.click("State 6 boundary");
    window.click(pixelX(1), pixelY(2));
    window.moveTo(pixelX(9), pixelY(9));
    StatePalette palette = StatePalette.of(Rule.parse("LifeHistory"), THEME);
    until(
        () ->
            assertThat(List.of(colourAt(1, 0), colourAt(0, 2), colourAt(1, 2)))
                .containsExactly(palette.colourOf(2), palette.colourOf(4), palette.colourOf(6)));

    window.press("alt+g");
    window.expect("rule", "LifeSuper");
    window.press("alt+j");
    window.expect("rule", "B3/S23");
    window.expect("population", "1");
    window.press("alt+h");
    window.expect("rule", "LifeHistory");
    window.press("r");
    window.click("Investigator");
    window.press("Return");
    window.expect("rule", "LifeInvestigator");
  }

  /** Close up the arrows have heads, and from afar the states are blended. */
  @ParameterizedTest
  @ValueSource(ints = {30, 1100})
  void thePictureIsTheOneThatRenderMakes(int side) throws IOException {
    Universe universe =
        Universe.of(States.toPattern(States.soup(new Random(1), 0, 0, side, 29)))
            .withRule(Rule.parse("JvN29"));
    PatternFiles.write(universe, Description.NONE, home.resolve("soup.rle"));
    start(home.resolve("soup.rle").toString());
    expectTitle("soup.rle");
    window.press("shift+p");
    until(
        () -> {
          Part plane = window.part("Plane");
          int[] rendered = Picture.fitted(universe, plane.width(), plane.height(), THEME).pixels();
          int[] shown = planePixels();
          assertThat(
                  IntStream.range(0, shown.length)
                      .filter(i -> difference(shown[i], rendered[i]) > 6)
                      .count())
              .isZero();
        });
  }

  private static int difference(int one, int other) {
    return IntStream.of(0, 8, 16)
        .map(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)))
        .max()
        .orElseThrow();
  }
}
