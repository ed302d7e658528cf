package org.lifescope.ui.system;

import org.lwjgl.glfw.GLFW;

/** The window systems, and the ways in which they differ. */
public enum WindowSystem {
  X11,
  WINDOWS,
  MACOS,
  /** Wayland without Xwayland. */
  WAYLAND;

  public static WindowSystem current() {
    return of(GLFW.glfwGetPlatform());
  }

  static WindowSystem of(int glfwPlatform) {
    return switch (glfwPlatform) {
      case GLFW.GLFW_PLATFORM_X11 -> X11;
      case GLFW.GLFW_PLATFORM_WIN32 -> WINDOWS;
      case GLFW.GLFW_PLATFORM_COCOA -> MACOS;
      default -> WAYLAND;
    };
  }

  /** Tells whether GLFW keeps a full-screen window above even the window that has the focus. */
  boolean keepsFullScreenOnTop() {
    return this == WINDOWS || this == MACOS;
  }

  boolean letsWindowsPlaceThemselves() {
    return this != WAYLAND;
  }

  /** Tells whether sizes and positions are in points, and not in pixels. */
  boolean countsInPoints() {
    return this == MACOS || this == WAYLAND;
  }
}
