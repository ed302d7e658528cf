package org.lifescope.ui;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The way into the window. */
public final class Window {
  private Window() {}

  /** Shows the window until it is closed, and returns the exit status. */
  public static int open(@Nullable Path file) {
    if (Host.mustRelaunch()) {
      return Host.relaunch(file);
    }
    try {
      Host.connectToDisplay();
      Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
      configuration.disableAudio(true);
      new Lwjgl3Application(new ApplicationAdapter() {}, configuration);
      return 0;
    } catch (Host.NoWindowException e) {
      System.err.println("lifescope: " + e.getMessage());
      return 1;
    }
  }
}
