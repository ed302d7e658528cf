package org.lifescope.ui.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_COCOA;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WIN32;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FullScreenTest {
  private static final class FakeWindow implements FullScreen.Host {
    boolean focused = true;
    boolean full;

    @Override
    public boolean hasFocus() {
      return focused;
    }

    @Override
    public boolean isFullScreen() {
      return full;
    }

    @Override
    public void setFullScreen(boolean on) {
      full = on;
    }
  }

  private final FakeWindow window = new FakeWindow();

  @ParameterizedTest
  @ValueSource(ints = {GLFW_PLATFORM_WIN32, GLFW_PLATFORM_COCOA})
  void aTopmostWindowMakesWayForADialogAndComesBack(int platform) {
    FullScreen fullScreen = new FullScreen(window, WindowSystem.of(platform));
    fullScreen.suspendForDialog().run();
    assertThat(window.full).isFalse();

    fullScreen.toggle();
    Runnable dialogClosed = fullScreen.suspendForDialog();
    assertThat(window.full).isFalse();
    dialogClosed.run();
    // On macOS the dialog blocks the thread, so this news comes once it has closed.
    fullScreen.focusLost();
    assertThat(window.full).isTrue();

    window.focused = false;
    fullScreen.focusLost();
    assertThat(window.full).isFalse();
  }

  @Test
  void underX11ItStaysFullScreen() {
    FullScreen fullScreen = new FullScreen(window, WindowSystem.of(GLFW_PLATFORM_X11));
    fullScreen.toggle();
    fullScreen.suspendForDialog();
    window.focused = false;
    fullScreen.focusLost();
    assertThat(window.full).isTrue();
  }
}
