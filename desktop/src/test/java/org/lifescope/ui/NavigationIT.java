package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.lifescope.ui.RunningWindow.until;

import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.lifescope.ui.Probe.Part;

class NavigationIT extends WindowCase {
  @Test
  void opensZoomsPansAndJumps() throws IOException {
    open("glider.rle", "#CXRLE Pos=0,0\n" + GLIDER);
    window.expect("population", "5");
    window.expect("scale", "1:32");
    lookAtOrigin();
    expectCells(-1, -1, ".....", "..O..", "...O.", ".OOO.", ".....");

    window.drag(pixelX(10), pixelY(5), pixelX(7), pixelY(3));
    expectCells(-3, -2, ".O.", "..O", "OOO");
    window.expect("cell", "10, 5");

    window.wheel(2);
    window.expect("scale", "1:32");
    window.expect("cell", "10, 5");
    window.wheel(-2);
    window.expect("scale", "1:16");
    expectCells(-3, -2, ".O.", "..O", "OOO");

    window.press("space");
    expectCells(-3, -2, "...", "O.O", ".OO", ".O.");
    window.press("BackSpace", "plus", "plus", "plus", "Tab");
    window.expect("step", "8");
    window.expect("generation", "8");
    expectCells(-3, -2, ".....", ".....", "...O.", "....O", "..OOO");

    window.press("ctrl+r");
    window.expect("generation", "0");
    window.press("Left");
    until(() -> assertThat(window.part("cell").text()).isNotEqualTo("10, 5").endsWith(", 5"));
  }

  @Test
  void showsAFarGliderAsItShowsANearOne() throws IOException {
    open("glider.rle", GLIDER);
    window.moveTo(0, 0);
    window.press("f");
    awaitStillPicture();
    window.press("l");
    awaitStillPicture();
    int[] near = planePixels();

    answer("g", "2^202");
    window.expect("generation", "6.428×10⁶⁰");
    window.expect("bearing", "All out of sight");
    window.press("f");
    until(() -> assertThat(Arrays.equals(planePixels(), near)).as("the same pixels").isTrue());

    window.press("n");
    window.click("Copy left");
    until(() -> assertThat(screen.clipboard()).isEqualTo(BigInteger.TWO.pow(200).toString()));

    window.press("Escape", "1");
    window.press(Collections.nCopies(12, "bracketleft").toArray(String[]::new));
    window.expect("scale", "4,096:1");
    until(
        () ->
            assertThat(Arrays.stream(planePixels()).map(rgb -> rgb & 0xFF).max().orElseThrow())
                .as("the lone glider's blue")
                .isGreaterThan(0x60));
  }

  @Test
  void pansDuringALongJumpAndStopsIt() throws IOException {
    // Under this rule it explodes into chaos, which no shortcut takes to generation 10^9.
    open("chaos.rle", "x = 3, y = 3, rule = B23/S23\n" + R_PENTOMINO);
    lookAtOrigin();
    answer("g", "1e9");
    window.part("job");

    window.drag(pixelX(0), pixelY(0), pixelX(5), pixelY(0));
    window.moveTo(pixelX(0), pixelY(0));
    window.expect("cell", "-5, 0");
    window.part("job");

    window.press("Escape");
    until(() -> assertThat(window.report().parts()).noneMatch(part -> part.name().equals("job")));
    // The bar goes at once, and the generation follows when the engine has handed it back.
    until(
        () ->
            assertThat(Long.parseLong(window.part("generation").text().replace(",", "")))
                .isBetween(1L, 999_999_999L));
  }

  @Test
  void greetsWithARunningPatternAndDrawsNothingWhilePaused() throws IOException {
    start();
    until(
        () ->
            assertThat(Long.parseLong(window.part("generation").text().replace(",", "")))
                .isGreaterThan(10));
    window.press("Return");
    window.moveTo(pixelX(0), pixelY(0));
    awaitStillPicture();

    until(
        () -> {
          long before = window.report().frames();
          long after =
              await()
                  .pollDelay(Duration.ofMillis(500))
                  .until(() -> window.report().frames(), frames -> true);
          assertThat(after - before)
              .as("frames, of which a report takes two")
              .isLessThanOrEqualTo(3);
        });
    assertThat(window.quitWith("ctrl+q")).isZero();
  }

  @Test
  void travelsInTimeByTypingAndScrubbing() throws IOException {
    open("r.rle", R_PENTOMINO);
    answer("g", "soon");
    window.expectText("\"soon\"");
    window.press("Escape");

    answer("g", "1103");
    window.expect("population", "116");
    answer("g", "-1100");
    window.expect("generation", "3");
    window.expect("population", "9");

    Part timeline = window.part("Timeline");
    window.drag(
        timeline.centreX(),
        timeline.centreY(),
        timeline.x() + timeline.width(),
        timeline.centreY());
    window.expect("generation", "1,103");
    window.click("Undo");
    window.expect("generation", "3");
  }
}
