package org.lifescope.ui;

import static org.lwjgl.glfw.GLFW.GLFW_CLIENT_API;
import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_FOCUSED;
import static org.lwjgl.glfw.GLFW.GLFW_MAXIMIZED;
import static org.lwjgl.glfw.GLFW.GLFW_NO_API;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDefaultWindowHints;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorWorkarea;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowFrameSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics.Lwjgl3Monitor;
import org.lwjgl.glfw.GLFWVidMode;

/** Places the window so that it lies, with its frame, clear of a monitor's panels and docks. */
final class NativeWindow implements FullScreen.Host {
  private static final int LEAST_WIDTH_POINTS = 380;
  private static final int LEAST_HEIGHT_POINTS = 420;

  /** Stands for a work area that the system does not report. */
  private static final Bounds ANYWHERE = new Bounds(0, 0, 16_384, 16_384);

  private final long handle;
  private final WindowSystem system = WindowSystem.current();

  /** The place to go back to from full screen. */
  private Bounds windowed = ANYWHERE;

  /** Whether that place needs no fitting, since the window was maximised. */
  private boolean wasMaximized;

  /** The room that the window had before it went full screen, while it still had a frame. */
  private Bounds windowedRoom = ANYWHERE;

  NativeWindow(long handle) {
    this.handle = handle;
  }

  /** Centres the first window on the main monitor, with as much of a size in points as fits. */
  static void placeFirst(
      Lwjgl3ApplicationConfiguration configuration, int widthPoints, int heightPoints) {
    long monitor = glfwGetPrimaryMonitor();
    // Only a window can tell how thick the system's frames are.
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    long trial = glfwCreateWindow(LEAST_WIDTH_POINTS, LEAST_HEIGHT_POINTS, "", 0, 0);
    if (trial == 0) {
      return;
    }
    NativeWindow window = new NativeWindow(trial);
    Bounds room = window.room(monitor);
    float scale = window.unitsPerPoint(monitor);
    glfwDestroyWindow(trial);

    Bounds least =
        room.centre(
            Math.round(LEAST_WIDTH_POINTS * scale), Math.round(LEAST_HEIGHT_POINTS * scale));
    Bounds first =
        room.centre(
            Math.max(least.width(), Math.round(widthPoints * scale)),
            Math.max(least.height(), Math.round(heightPoints * scale)));
    configuration.setWindowSizeLimits(
        least.width(), least.height(), GLFW_DONT_CARE, GLFW_DONT_CARE);
    configuration.setWindowedMode(first.width(), first.height());
    if (!room.equals(ANYWHERE)) {
      configuration.setWindowPosition(first.x(), first.y());
    }
  }

  /** Fits the window once it shows, since some window managers tell its frame only then. */
  void fitShown() {
    if (!isMaximized()) {
      Bounds bounds = bounds();
      Bounds fitted = room(monitor()).fit(bounds);
      if (!fitted.equals(bounds)) {
        moveTo(fitted);
      }
    }
  }

  boolean isMaximized() {
    return glfwGetWindowAttrib(handle, GLFW_MAXIMIZED) != GLFW_FALSE;
  }

  @Override
  public boolean hasFocus() {
    return glfwGetWindowAttrib(handle, GLFW_FOCUSED) != GLFW_FALSE;
  }

  @Override
  public boolean isFullScreen() {
    return glfwGetWindowMonitor(handle) != 0;
  }

  /** Calls GLFW itself, since LibGDX would discard the input events that are waiting. */
  @Override
  public void setFullScreen(boolean on) {
    long monitor = monitor();
    GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
    if (!on) {
      Bounds back = wasMaximized ? windowed : windowedRoom.fit(windowed);
      glfwSetWindowMonitor(
          handle, 0, back.x(), back.y(), back.width(), back.height(), GLFW_DONT_CARE);
    } else if (mode != null) {
      windowed = bounds();
      windowedRoom = room(monitor);
      wasMaximized = isMaximized();
      glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
    }
    // Some drivers forget this when the mode changes.
    Gdx.graphics.setVSync(true);
  }

  /** Returns the monitor that holds most of the window, or 0 if none is connected. */
  private static long monitor() {
    return glfwGetPrimaryMonitor() == 0
        ? 0
        : ((Lwjgl3Monitor) Gdx.graphics.getMonitor()).getMonitorHandle();
  }

  /** Returns the part of a monitor in which the window's content may lie. */
  private Bounds room(long monitor) {
    int[] x = {0};
    int[] y = {0};
    int[] width = {0};
    int[] height = {0};
    if (monitor != 0) {
      glfwGetMonitorWorkarea(monitor, x, y, width, height);
    }
    if (width[0] <= 0 || height[0] <= 0) {
      return ANYWHERE;
    }
    int[] left = {0};
    int[] top = {0};
    int[] right = {0};
    int[] bottom = {0};
    glfwGetWindowFrameSize(handle, left, top, right, bottom);
    return new Bounds(x[0], y[0], width[0], height[0]).inset(left[0], top[0], right[0], bottom[0]);
  }

  private Bounds bounds() {
    int[] x = {0};
    int[] y = {0};
    int[] width = {0};
    int[] height = {0};
    if (system.letsWindowsPlaceThemselves()) {
      glfwGetWindowPos(handle, x, y);
    }
    glfwGetWindowSize(handle, width, height);
    return new Bounds(x[0], y[0], width[0], height[0]);
  }

  private void moveTo(Bounds bounds) {
    // macOS resizes from the bottom edge, so the position comes second.
    glfwSetWindowSize(handle, bounds.width(), bounds.height());
    if (system.letsWindowsPlaceThemselves()) {
      glfwSetWindowPos(handle, bounds.x(), bounds.y());
    }
  }

  private float unitsPerPoint(long monitor) {
    float[] scale = {1};
    if (monitor != 0 && !system.countsInPoints()) {
      glfwGetMonitorContentScale(monitor, scale, new float[1]);
    }
    return Math.max(1, scale[0]);
  }
}
