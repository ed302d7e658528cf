package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.ui.RunningWindow.until;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class FilesIT extends WindowCase {
  @Test
  void opensFromTheLibrarySavesAndReopens() throws IOException {
    open("glider.rle", GLIDER);
    window.click("Library");
    window.type("pulsar");
    window.click("Pulsar");
    window.expect("population", "48");
    window.press("space");
    window.expect("population", "56");

    Path saved = home.resolve("saved.mc");
    answer("ctrl+shift+s", saved.toString());
    expectTitle("saved.mc");
    answer("ctrl+e", home.resolve("picture").toString());
    window.expectText("Exported picture.png");
    window.click("View");
    window.click("Theme and colours…");
    window.click("Paper");
    window.press("Return");
    assertThat(window.quitWith("ctrl+q")).isZero();

    open("glider.rle", GLIDER);
    until(
        () -> assertThat(planePixels()[0] & 0xFF).as("the light theme's blue").isGreaterThan(0xC0));
    window.click("File");
    window.click("Recent files");
    window.click("saved.mc");
    window.expect("population", "56");
    window.expect("generation", "1");
  }

  @Test
  void refusesABadFileAndAsksWhichOfAZip() throws IOException {
    open("glider.rle", "#C [RED]not markup[]\n" + GLIDER);
    window.press("i");
    window.expectText("[RED]not markup[]");
    window.press("Escape");

    answer(
        "ctrl+o",
        Files.writeString(home.resolve("page.rle"), "<!DOCTYPE html><html>404</html>").toString());
    window.expectText("page.rle:1:");
    window.expect("population", "5");

    Path zip = home.resolve("three.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (int cells = 1; cells <= 3; cells++) {
        out.putNextEntry(new ZipEntry("line-" + cells + ".rle"));
        out.write(("x = 3, y = 1\n" + cells + "o!").getBytes(StandardCharsets.UTF_8));
      }
    }
    answer("ctrl+o", zip.toString());
    window.click("line-2.rle");
    window.expect("population", "2");
  }

  @Test
  void asksBeforeLosingEditsAndRecoversThemAfterAKill() throws IOException {
    open("glider.rle", GLIDER);
    lookAtOrigin();
    window.press("F2");
    window.click(pixelX(-4), pixelY(0));
    window.press("ctrl+q");
    window.expectText("Save your edits?");
    window.click("Cancel");
    until(() -> assertThat(home.resolve("recovery")).isDirectoryContaining("glob:**.mc.gz"));

    start();
    window.click("Recover");
    window.expect("population", "6");
    lookAtOrigin();
    expectCells(-4, 0, "O....O.", "......O", "....OOO");
  }

  @Test
  void soupThatWouldFillTheHeapLeavesThePatternAsItWas() throws IOException {
    Path file = Files.writeString(home.resolve("r.rle"), R_PENTOMINO);
    List<String> smallHeap = List.of("-Xmx48m", "-XX:-UseSerialGC", "-XX:+UseG1GC");
    window = new RunningWindow(screen, home, smallHeap, file.toString());
    window.press("ctrl+shift+n");
    window.type("16384");
    window.press("Tab", "ctrl+a");
    window.type("16384");
    window.press("Return");
    window.expectText("Out of memory");
    answer("g", "1103");
    window.expect("population", "116");
  }

  @Test
  void saysInOneLineThatThereIsNoDisplay() throws IOException {
    ProcessBuilder builder =
        screen.program(RunningWindow.command(List.of())).redirectErrorStream(true);
    builder.environment().remove("DISPLAY");
    Process process = builder.start();
    assertThat(process.inputReader().lines())
        .singleElement()
        .asString()
        .contains("no display", "render");
    assertThat(process.onExit().join().exitValue()).isEqualTo(1);
  }
}
