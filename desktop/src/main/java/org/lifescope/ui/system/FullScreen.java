package org.lifescope.ui.system;

/**
 * Full screen that neither minimises the program nor hides another window. Under X11 the window
 * manager raises whatever has the focus. On Windows and macOS a full-screen window stays on top, so
 * there it is suspended for a file dialog, and it ends when the user switches to another program.
 */
public final class FullScreen {
  /** The window that goes full screen. */
  public interface Host {
    boolean hasFocus();

    boolean isFullScreen();

    void setFullScreen(boolean on);
  }

  private final Host window;
  private final WindowSystem system;

  public FullScreen(Host window, WindowSystem system) {
    this.window = window;
    this.system = system;
  }

  public boolean isOn() {
    return window.isFullScreen();
  }

  public void toggle() {
    window.setFullScreen(!isOn());
  }

  /** Leaves full screen if it would hide a dialog, and returns the action that restores it. */
  public Runnable suspendForDialog() {
    if (!hidesOtherWindows()) {
      return () -> {};
    }
    window.setFullScreen(false);
    return () -> window.setFullScreen(true);
  }

  /** Ends full screen if it would hide the window with the focus. The event may come late. */
  public void focusLost() {
    if (hidesOtherWindows() && !window.hasFocus()) {
      window.setFullScreen(false);
    }
  }

  private boolean hidesOtherWindows() {
    return isOn() && system.keepsFullScreenOnTop();
  }
}
