package org.lifescope.ui;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Input;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Window;
import com.badlogic.gdx.graphics.glutils.HdpiMode;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;

/** The way into the window. */
public final class Window {
  private static final int FRAMES_PER_SECOND = 60;

  private Window() {}

  /** Shows the window until it is closed, and returns the exit status. */
  public static int open(@Nullable Path file) {
    if (Machine.mustRelaunch()) {
      return Machine.relaunch(file);
    }
    try {
      Machine.connectToDisplay();
      Settings settings = new Settings(Settings.defaultFolder());
      App app = new App(settings, file);
      new Lwjgl3Application(app, configuration(settings, app)) {
        @Override
        public Lwjgl3Input createInput(Lwjgl3Window window) {
          return new WindowInput(window);
        }
      };
      return 0;
    } catch (Machine.NoWindowException e) {
      System.err.println("lifescope: " + e.getMessage());
      return 1;
    } catch (RuntimeException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      System.err.println(
          "lifescope: the window failed: " + cause.toString().lines().findFirst().orElse(""));
      return 1;
    }
  }

  private static Lwjgl3ApplicationConfiguration configuration(Settings settings, App app) {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setTitle("Lifescope");
    configuration.setWindowIcon(
        com.badlogic.gdx.Files.FileType.Classpath, "assets/icons/lifescope.png");
    configuration.setHdpiMode(HdpiMode.Pixels);
    configuration.setForegroundFPS(FRAMES_PER_SECOND);
    configuration.setBackBufferConfig(8, 8, 8, 0, 0, 0, 0);
    configuration.disableAudio(true);
    // Otherwise a dialog, by taking the focus, would minimise a full-screen window.
    configuration.setAutoIconify(false);
    configuration.setWindowListener(app.windowListener());
    configuration.setMaximized(settings.get(Setting.MAXIMIZED));
    NativeWindow.placeFirst(
        configuration, settings.get(Setting.WINDOW_WIDTH), settings.get(Setting.WINDOW_HEIGHT));
    return configuration;
  }
}
