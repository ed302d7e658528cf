package org.lifescope.ui;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_COCOA;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WIN32;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.util.nfd.NativeFileDialog.NFD_WINDOW_HANDLE_TYPE_COCOA;
import static org.lwjgl.util.nfd.NativeFileDialog.NFD_WINDOW_HANDLE_TYPE_UNSET;
import static org.lwjgl.util.nfd.NativeFileDialog.NFD_WINDOW_HANDLE_TYPE_WINDOWS;
import static org.lwjgl.util.nfd.NativeFileDialog.NFD_WINDOW_HANDLE_TYPE_X11;

import org.lwjgl.glfw.GLFWNativeCocoa;
import org.lwjgl.glfw.GLFWNativeWin32;
import org.lwjgl.glfw.GLFWNativeX11;

/** The window systems, and the ways in which they differ. */
enum WindowSystem {
  X11(NFD_WINDOW_HANDLE_TYPE_X11),
  WINDOWS(NFD_WINDOW_HANDLE_TYPE_WINDOWS),
  MACOS(NFD_WINDOW_HANDLE_TYPE_COCOA),
  /** Wayland without Xwayland, for whose windows the file dialog library has no handle. */
  WAYLAND(NFD_WINDOW_HANDLE_TYPE_UNSET);

  /** The file dialog library's name for the kind of handle that {@link #nativeHandle} returns. */
  final int handleType;

  WindowSystem(int handleType) {
    this.handleType = handleType;
  }

  static WindowSystem current() {
    return of(glfwGetPlatform());
  }

  static WindowSystem of(int glfwPlatform) {
    return switch (glfwPlatform) {
      case GLFW_PLATFORM_X11 -> X11;
      case GLFW_PLATFORM_WIN32 -> WINDOWS;
      case GLFW_PLATFORM_COCOA -> MACOS;
      default -> WAYLAND;
    };
  }

  /** Returns the system's own handle of a GLFW window. */
  long nativeHandle(long window) {
    return switch (this) {
      case X11 -> GLFWNativeX11.glfwGetX11Window(window);
      case WINDOWS -> GLFWNativeWin32.glfwGetWin32Window(window);
      case MACOS -> GLFWNativeCocoa.glfwGetCocoaWindow(window);
      case WAYLAND -> 0;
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
