package org.lifescope.ui.system;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics.Lwjgl3Monitor;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** Places the window so that it lies, with its frame, clear of a monitor's panels and docks. */
public final class NativeWindow implements FullScreen.Host {
  private static final int MIN_WIDTH_POINTS = 380;
  private static final int MIN_HEIGHT_POINTS = 420;

  /** Stands for a work area that the system does not report. */
  private static final ScreenArea ANYWHERE = new ScreenArea(0, 0, 16_384, 16_384);

  private final long handle;
  private final WindowSystem system = WindowSystem.current();

  /** The place to go back to from full screen. */
  private ScreenArea windowed = ANYWHERE;

  /** Whether that place needs no fitting, since the window was maximised. */
  private boolean wasMaximized;

  /** The result of {@link #usableArea} before full screen took the window's frame away. */
  private ScreenArea windowedUsableArea = ANYWHERE;

  private NativeWindow(long handle) {
    this.handle = handle;
  }

  /** Returns the program's window, which must be open. */
  public static NativeWindow current() {
    return new NativeWindow(Display.windowHandle());
  }

  /** Centres the first window on the main monitor, with as much of a size in points as fits. */
  public static void placeFirst(
      Lwjgl3ApplicationConfiguration configuration, int widthPoints, int heightPoints) {
    long monitor = GLFW.glfwGetPrimaryMonitor();
    // Only a window can tell how thick the system's frames are.
    GLFW.glfwDefaultWindowHints();
    GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
    GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_NO_API);
    long trial = GLFW.glfwCreateWindow(MIN_WIDTH_POINTS, MIN_HEIGHT_POINTS, "", 0, 0);
    if (trial == 0) {
      return;
    }
    NativeWindow window = new NativeWindow(trial);
    ScreenArea usable = window.usableArea(monitor);
    float scale = window.unitsPerPoint(monitor);
    GLFW.glfwDestroyWindow(trial);

    int minWidth = Math.min(usable.width(), Math.round(MIN_WIDTH_POINTS * scale));
    int minHeight = Math.min(usable.height(), Math.round(MIN_HEIGHT_POINTS * scale));
    ScreenArea first =
        usable.centre(
            Math.max(minWidth, Math.round(widthPoints * scale)),
            Math.max(minHeight, Math.round(heightPoints * scale)));
    configuration.setWindowSizeLimits(
        minWidth, minHeight, GLFW.GLFW_DONT_CARE, GLFW.GLFW_DONT_CARE);
    configuration.setWindowedMode(first.width(), first.height());
    if (!usable.equals(ANYWHERE)) {
      configuration.setWindowPosition(first.x(), first.y());
    }
  }

  /** Fits the window again once it shows. Some window managers report its frame only then. */
  public void fitShown() {
    ScreenArea fitted = usableArea(monitor()).fit(bounds());
    if (!isMaximized() && !fitted.equals(bounds())) {
      // macOS resizes from the bottom edge, so the position comes second.
      GLFW.glfwSetWindowSize(handle, fitted.width(), fitted.height());
      if (system.letsWindowsPlaceThemselves()) {
        GLFW.glfwSetWindowPos(handle, fitted.x(), fitted.y());
      }
    }
  }

  public boolean isMaximized() {
    return GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_MAXIMIZED) != GLFW.GLFW_FALSE;
  }

  @Override
  public boolean hasFocus() {
    return GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_FOCUSED) != GLFW.GLFW_FALSE;
  }

  @Override
  public boolean isFullScreen() {
    return GLFW.glfwGetWindowMonitor(handle) != 0;
  }

  /** Calls GLFW itself, since LibGDX would discard the input events that are waiting. */
  @Override
  public void setFullScreen(boolean on) {
    long monitor = monitor();
    GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
    if (!on) {
      ScreenArea back = wasMaximized ? windowed : windowedUsableArea.fit(windowed);
      GLFW.glfwSetWindowMonitor(
          handle, 0, back.x(), back.y(), back.width(), back.height(), GLFW.GLFW_DONT_CARE);
    } else if (mode != null) {
      windowed = bounds();
      windowedUsableArea = usableArea(monitor);
      wasMaximized = isMaximized();
      GLFW.glfwSetWindowMonitor(
          handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
    }
    // Some drivers forget this when the mode changes.
    Gdx.graphics.setVSync(true);
  }

  /** Returns the monitor that holds most of the window, or 0 if none is connected. */
  private static long monitor() {
    return GLFW.glfwGetPrimaryMonitor() == 0
        ? 0
        : ((Lwjgl3Monitor) Gdx.graphics.getMonitor()).getMonitorHandle();
  }

  /** Returns the part of a monitor in which the window's content may lie. */
  private ScreenArea usableArea(long monitor) {
    int[] x = {0};
    int[] y = {0};
    int[] width = {0};
    int[] height = {0};
    if (monitor != 0) {
      GLFW.glfwGetMonitorWorkarea(monitor, x, y, width, height);
    }
    if (width[0] <= 0 || height[0] <= 0) {
      return ANYWHERE;
    }
    int[] left = {0};
    int[] top = {0};
    int[] right = {0};
    int[] bottom = {0};
    GLFW.glfwGetWindowFrameSize(handle, left, top, right, bottom);
    return new ScreenArea(x[0], y[0], width[0], height[0])
        .inset(left[0], top[0], right[0], bottom[0]);
  }

  private ScreenArea bounds() {
    int[] x = {0};
    int[] y = {0};
    int[] width = {0};
    int[] height = {0};
    if (system.letsWindowsPlaceThemselves()) {
      GLFW.glfwGetWindowPos(handle, x, y);
    }
    GLFW.glfwGetWindowSize(handle, width, height);
    return new ScreenArea(x[0], y[0], width[0], height[0]);
  }

  private float unitsPerPoint(long monitor) {
    float[] scale = {1};
    if (monitor != 0 && !system.countsInPoints()) {
      GLFW.glfwGetMonitorContentScale(monitor, scale, new float[1]);
    }
    return Math.max(1, scale[0]);
  }
}
