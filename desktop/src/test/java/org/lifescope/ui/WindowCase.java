package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.ui.RunningWindow.until;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;
import org.lifescope.ui.Probe.Part;
import org.lifescope.ui.commands.Hint;

/** Gives each test a window with settings of its own, and reads cells off the screen. */
abstract class WindowCase {
  static final String GLIDER = "bo$2bo$3o!";
  static final String R_PENTOMINO = "b2o$2o$bo!";
  static final int CELL_PIXELS = 16;

  static Screen screen;

  @TempDir Path home;
  RunningWindow window;

  @BeforeAll
  static void startScreen() throws IOException {
    screen = new Screen(1000, 640);
  }

  @AfterAll
  static void stopScreen() {
    if (screen != null) {
      screen.close();
    }
  }

  @AfterEach
  void closeQuietWindow() {
    if (window != null) {
      window.close();
      assertThat(window.errors()).as("standard error").isEmpty();
    }
  }

  /** Starts the program afresh, with no hints and no overview to cover the cells. */
  void start(String... arguments) throws IOException {
    Settings settings = new Settings(home);
    Arrays.stream(Hint.values()).forEach(hint -> hint.dismiss(settings));
    settings.set(Setting.OVERVIEW, false);
    settings.save();
    startAsItWasLeft(arguments);
  }

  /** Starts the program afresh, killing the one before. */
  void startAsItWasLeft(String... arguments) throws IOException {
    closeQuietWindow();
    window = new RunningWindow(screen, home, List.of("-Dlifescope.nativeDialogs=false"), arguments);
  }

  /** Starts the program on a file with this content. */
  void open(String name, String content) throws IOException {
    start(Files.writeString(home.resolve(name), content).toString());
    expectTitle(name);
  }

  void expectTitle(String name) {
    until(() -> assertThat(window.title()).isEqualTo(name + " - Lifescope"));
  }

  /** Presses the key that opens a sheet, and answers it. */
  void answer(String key, String text) {
    window.press(key);
    window.type(text);
    window.press("Return");
  }

  /** Centres the view on the origin at {@link #CELL_PIXELS} a cell, and waits until it is there. */
  void lookAtOrigin() {
    window.press("m", "6");
    window.expect("scale", "1:16");
    awaitStillPicture();
  }

  void awaitStillPicture() {
    until(
        () -> {
          int[] before = planePixels();
          window.report();
          assertThat(Arrays.equals(planePixels(), before)).as("the picture is still").isTrue();
        });
  }

  int[] planePixels() {
    Part plane = window.part("Plane");
    return screen
        .pixels()
        .getRGB(plane.x(), plane.y(), plane.width(), plane.height(), null, 0, plane.width());
  }

  /** Returns the pixel of a column, counted from the one at the view's centre. */
  int pixelX(int column) {
    return window.part("Plane").centreX() + column * CELL_PIXELS;
  }

  int pixelY(int row) {
    return window.part("Plane").centreY() + row * CELL_PIXELS;
  }

  int colourAt(int column, int row) {
    return screen.pixels().getRGB(pixelX(column), pixelY(row)) & 0xFFFFFF;
  }

  /** Waits until the screen shows these rows, O for a bright cell, from a cell near the centre. */
  void expectCells(int left, int top, String... rows) {
    int x = pixelX(left);
    int y = pixelY(top);
    until(
        () -> {
          BufferedImage image = screen.pixels();
          List<String> seen = new ArrayList<>();
          for (int row = 0; row < rows.length; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < rows[row].length(); column++) {
              line.append(
                  (image.getRGB(x + column * CELL_PIXELS, y + row * CELL_PIXELS) & 0xFF) > 0xA0
                      ? 'O'
                      : '.');
            }
            seen.add(line.toString());
          }
          assertThat(seen).containsExactly(rows);
        });
  }
}
