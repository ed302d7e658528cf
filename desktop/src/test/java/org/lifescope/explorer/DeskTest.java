package org.lifescope.explorer;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a fresh {@link Desk}. */
abstract class DeskTest {
  @TempDir Path folder;
  Desk desk;

  @BeforeEach
  void openDesk() {
    desk = new Desk(folder);
  }

  @AfterEach
  void closeDesk() {
    desk.close();
  }

  void replaceDesk(Desk replacement) {
    desk.close();
    desk = replacement;
  }
}
