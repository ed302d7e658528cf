package org.lifescope.ui;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Files;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Input;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Window;
import com.badlogic.gdx.graphics.glutils.HdpiMode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;
import org.lifescope.settings.SettingsFolder;
import org.lifescope.ui.input.WindowInput;
import org.lifescope.ui.system.Display;
import org.lifescope.ui.system.MacRelaunch;
import org.lifescope.ui.system.NativeWindow;

/** Opens the window, and passes LibGDX's calls to the frontend, which needs the window to exist. */
public final class Window extends ApplicationAdapter {
  private static final int FRAMES_PER_SECOND = 60;

  private final Settings settings = new Settings(SettingsFolder.find());
  private final List<Path> files;
  private final List<Path> ruleFolders;
  private @Nullable WindowFrontend frontend;

  private Window(List<Path> files, List<Path> ruleFolders) {
    this.ruleFolders = ruleFolders;
    this.files = files;
  }

  /** Shows the window until it is closed, and returns the exit status. */
  public static int open(List<Path> files, List<Path> ruleFolders) throws IOException {
    if (MacRelaunch.isNeeded()) {
      return MacRelaunch.run(files, ruleFolders);
    }
    try {
      Display.connect();
      Window window = new Window(files, ruleFolders);
      new Lwjgl3Application(window, window.configuration()) {
        @Override
        public Lwjgl3Input createInput(Lwjgl3Window created) {
          return new WindowInput(created);
        }
      };
      return 0;
    } catch (RuntimeException e) {
      String cause = Objects.requireNonNullElse(e.getCause(), e).toString();
      throw new IOException("the window failed: " + cause.lines().findFirst().orElse(""), e);
    }
  }

  private Lwjgl3ApplicationConfiguration configuration() {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setTitle("Lifescope");
    configuration.setWindowIcon(Files.FileType.Classpath, "assets/icons/lifescope.png");
    configuration.setHdpiMode(HdpiMode.Pixels);
    configuration.setForegroundFPS(FRAMES_PER_SECOND);
    configuration.setBackBufferConfig(8, 8, 8, 0, 0, 0, 0);
    configuration.disableAudio(true);
    // Otherwise a dialog, by taking the focus, would minimise a full-screen window.
    configuration.setAutoIconify(false);
    configuration.setMaximized(settings.get(Setting.MAXIMIZED));
    NativeWindow.placeFirst(
        configuration, settings.get(Setting.WINDOW_WIDTH), settings.get(Setting.WINDOW_HEIGHT));
    return configuration;
  }

  @Override
  public void create() {
    Display.silenceErrors();
    Gdx.graphics.setContinuousRendering(false);
    frontend = new WindowFrontend(settings, ruleFolders);
    if (files.isEmpty()) {
      frontend.workbench.front().opening().openWelcome();
    } else {
      frontend.workbench.openAll(files);
    }
  }

  @Override
  public void resize(int width, int height) {
    if (frontend != null && width != 0 && height != 0) {
      frontend.resize(width, height);
    }
  }

  @Override
  public void render() {
    if (frontend != null) {
      frontend.render();
    }
  }

  @Override
  public void dispose() {
    if (frontend != null) {
      frontend.dispose();
    }
  }
}
