package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.ui.RunningWindow.until;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.lifescope.picture.Theme;

class EditingIT extends WindowCase {
  @Test
  void drawsMovesAndUndoes() throws IOException {
    open("empty.rle", "x = 0, y = 0\n!");
    lookAtOrigin();
    window.click("Draw");
    window.drag(pixelX(-3), pixelY(0), pixelX(3), pixelY(0));
    expectCells(-4, 0, ".OOOOOOO.");
    window.click(pixelX(1), pixelY(0));
    expectCells(-4, 0, ".OOOO.OO.");
    expectTitle("*empty.rle");

    window.press("F4");
    window.drag(pixelX(2), pixelY(-1), pixelX(4), pixelY(1));
    window.expect("selection", "3 × 3");
    window.drag(pixelX(3), pixelY(0), pixelX(2), pixelY(2));
    expectCells(-4, 0, ".OOOO....", ".........", ".....OO..");
    window.click("Rotate clockwise");
    expectCells(0, 1, "..O.", "..O.", "....");

    window.press("ctrl+z", "z", "z");
    expectCells(-4, 0, ".OOOOOOO.", ".........", ".........");
    window.press("ctrl+shift+z");
    window.expect("population", "6");
  }

  @Test
  void pastesWithAPreviewAndCopiesAsRle() throws IOException {
    open("block.rle", "2o$2o!");
    lookAtOrigin();
    screen.setClipboard("x = 3, y = 3\n" + GLIDER);
    window.moveTo(pixelX(6), pixelY(1));
    window.press("ctrl+v");
    expectCells(5, 0, ".O.", "..O", "OOO");
    window.expect("population", "4");

    window.press("x");
    window.click(pixelX(-5), pixelY(1));
    window.expect("population", "9");
    expectCells(-6, 0, ".O....OO......", "O.....OO......", "OOO...........");

    window.press("ctrl+c");
    until(() -> assertThat(screen.clipboard()).contains("bo$o$3o!"));
    window.press("ctrl+z");
    window.expect("population", "4");
  }

  @Test
  void makesASoupOnATorusAndCopiesAllOfIt() throws IOException {
    open("glider.rle", GLIDER);
    window.press("r");
    window.click("Wrap around the edges");
    window.expect("Rule string", "B3/S23:T256,256");
    window.press("Escape");
    answer("r", "B3/S23:T10,10");
    window.expect("rule", "B3/S23:T10,10");
    lookAtOrigin();
    assertThat(colourAt(5, 0)).isEqualTo(Theme.named("").outside());
    assertThat(colourAt(4, 0)).isEqualTo(Theme.named("").background());

    answer("r", "B3/S23:T600,600");
    window.expect("rule", "B3/S23:T600,600");
    window.press("ctrl+shift+n", "Tab", "Tab");
    window.press("End", "BackSpace", "BackSpace", "BackSpace");
    window.type("123456");
    window.press("Return");
    window.click("Discard");
    window.expect("population", "123,456");
    window.press("ctrl+c");
    until(() -> assertThat(screen.clipboard().length()).isGreaterThan(1 << 16));
  }
}
