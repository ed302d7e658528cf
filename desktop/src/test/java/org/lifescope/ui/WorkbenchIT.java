package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.ui.RunningWindow.until;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class WorkbenchIT extends WindowCase {
  @Test
  void anObjectIsPickedMovedWoundAndCopiedToAnotherTab() throws IOException {
    start(
        Files.writeString(home.resolve("a.rle"), GLIDER).toString(),
        Files.writeString(home.resolve("b.rle"), R_PENTOMINO).toString());
    expectTitle("a.rle");
    lookAtOrigin();
    window.press("q");
    window.doubleClick(pixelX(1), pixelY(0));
    window.expectText("glider, heading south-east");
    window.press("Right", "Right", "u", "u", "u", "u", "u", "ctrl+space");
    expectCells(0, -1, "..O.", "...O", ".OOO");

    window.press("ctrl+c", "ctrl+Tab");
    expectTitle("b.rle");
    answer("g", "1103");
    window.expect("population", "116");
    window.press("v");
    window.expectText("Click to paste");
    answer("e", "5000");
    window.expect("population", "121");
    window.press("ctrl+f");
    window.expect("copies", "7 copies");
    window.press("ctrl+shift+a", "Delete");
    window.expect("copies", "0 copies");
    window.expect("population", "86");

    window.press("ctrl+b");
    window.click("Plane beside");
    expectTitle("*a.rle");
    window.press("ctrl+w");
    window.click("Discard");
    expectTitle("*b.rle");
    until(() -> assertThat(window.report().parts()).noneMatch(part -> part.name().equals("Tab 1")));
  }
}
