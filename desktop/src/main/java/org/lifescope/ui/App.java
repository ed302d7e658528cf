package org.lifescope.ui;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3WindowAdapter;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;

/** The window's life: it owns the explorer and the stage, and draws a frame only when asked. */
final class App extends ApplicationAdapter {
  private final Settings settings;
  private final @Nullable Path firstFile;
  private @Nullable Scene scene;

  App(Settings settings, @Nullable Path firstFile) {
    this.settings = settings;
    this.firstFile = firstFile;
  }

  @Override
  public void create() {
    Machine.silenceErrors();
    Gdx.graphics.setContinuousRendering(false);
    NativeWindow window = new NativeWindow(Machine.window());
    scene = new Scene(settings, new FullScreen(window, WindowSystem.current()));
    // Resizing may draw a frame at once, which must wait until this method has returned.
    Gdx.app.postRunnable(window::fitShown);
    if (firstFile == null) {
      scene.explorer().opening().openWelcome();
    } else {
      scene.explorer().opening().open(firstFile);
    }
  }

  @Override
  public void resize(int width, int height) {
    if (scene == null || width == 0 || height == 0) {
      return;
    }
    scene.resize(width, height);
    NativeWindow window = new NativeWindow(Machine.window());
    if (!window.isFullScreen() && !window.isMaximized()) {
      settings.set(Setting.WINDOW_WIDTH, Math.round(width / Machine.scale()));
      settings.set(Setting.WINDOW_HEIGHT, Math.round(height / Machine.scale()));
    }
  }

  @Override
  public void render() {
    ifOpen(Scene::render);
  }

  @Override
  public void dispose() {
    ifOpen(Scene::dispose);
  }

  Lwjgl3WindowAdapter windowListener() {
    return new Lwjgl3WindowAdapter() {
      @Override
      public void maximized(boolean maximized) {
        settings.set(Setting.MAXIMIZED, maximized);
      }

      @Override
      public void focusLost() {
        ifOpen(Scene::focusLost);
      }

      @Override
      public void refreshRequested() {
        Gdx.graphics.requestRendering();
      }

      @Override
      public void filesDropped(String[] files) {
        ifOpen(open -> open.explorer().opening().open(Path.of(files[0])));
      }

      @Override
      public boolean closeRequested() {
        ifOpen(open -> open.perform(Command.QUIT));
        return scene == null;
      }
    };
  }

  private void ifOpen(Consumer<Scene> action) {
    if (scene != null) {
      action.accept(scene);
    }
  }
}
