package org.lifescope.explorer;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a fresh {@link HeadlessWindow}. */
abstract class HeadlessWindowTest {
  @TempDir Path folder;
  HeadlessWindow window;

  @BeforeEach
  void openWindow() {
    window = new HeadlessWindow(folder);
  }

  @AfterEach
  void closeWindow() {
    window.close();
  }

  void replaceWindow(HeadlessWindow replacement) {
    window.close();
    window = replacement;
  }
}
