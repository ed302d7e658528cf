package org.lifescope.ui;

/**
 * Full screen that neither minimises the program nor hides another window. Under X11 the window
 * manager raises whatever has the focus. On Windows and macOS a full-screen window stays on top, so
 * there it makes way for a file dialog and comes back after, and it ends on a switch of program.
 */
final class FullScreen {
  /** The window that goes full screen. */
  interface Host {
    boolean hasFocus();

    boolean isFullScreen();

    void setFullScreen(boolean on);
  }

  private final Host window;
  private final WindowSystem system;

  FullScreen(Host window, WindowSystem system) {
    this.window = window;
    this.system = system;
  }

  boolean isOn() {
    return window.isFullScreen();
  }

  void toggle() {
    window.setFullScreen(!isOn());
  }

  /** Makes way for a dialog, and returns what to run once it has closed. */
  Runnable makeWayForDialog() {
    if (!hidesOtherWindows()) {
      return () -> {};
    }
    window.setFullScreen(false);
    return () -> window.setFullScreen(true);
  }

  /** Takes the news that the focus was lost, which may come after it has returned. */
  void focusLost() {
    if (hidesOtherWindows() && !window.hasFocus()) {
      window.setFullScreen(false);
    }
  }

  private boolean hidesOtherWindows() {
    return isOn() && system.keepsFullScreenOnTop();
  }
}
