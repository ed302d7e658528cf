package org.lifescope.ui.system;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** The connection to the window system, with the screen's scale and the clipboard. */
public final class Display {
  private Display() {}

  /**
   * Starts GLFW ahead of LibGDX, which would answer a missing display with a stack trace.
   *
   * @throws IOException if no window can open, saying why and what works instead
   */
  public static void connect() throws IOException {
    if (Runtime.version().feature() >= 25) {
      // Otherwise LWJGL uses Unsafe, of which the JVM warns.
      System.setProperty("org.lwjgl.system.memoryBackend", "ffm");
    }
    try {
      if (Platform.get() == Platform.LINUX) {
        boolean x11 = isSet("DISPLAY");
        if (!x11 && !isSet("WAYLAND_DISPLAY")) {
          throw noWindow("there is no display");
        }
        // Native Wayland ignores the window's icon.
        GLFW.glfwInitHint(
            GLFW.GLFW_PLATFORM, x11 ? GLFW.GLFW_PLATFORM_X11 : GLFW.GLFW_PLATFORM_WAYLAND);
      }
      GLFW.glfwInitHint(GLFW.GLFW_JOYSTICK_HAT_BUTTONS, GLFW.GLFW_FALSE);
      if (!GLFW.glfwInit()) {
        throw noWindow("the display cannot be reached");
      }
      checkOpenGl();
    } catch (LinkageError e) {
      throw noWindow("there is no usable OpenGL or window library");
    }
  }

  /** Returns the number of pixels in a point, on the monitor that shows the window. */
  public static float scale() {
    float[] scale = {1};
    GLFW.glfwGetWindowContentScale(windowHandle(), scale, new float[1]);
    return Math.max(1, scale[0]);
  }

  private static void checkOpenGl() throws IOException {
    GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 2);
    long trial = GLFW.glfwCreateWindow(1, 1, "", 0, 0);
    if (trial == 0) {
      throw noWindow("there is no usable OpenGL 2");
    }
    GLFW.glfwDestroyWindow(trial);
  }

  /** Stops the stack trace that LibGDX prints for every GLFW error, even for an empty clipboard. */
  public static void silenceErrors() {
    GLFW.glfwSetErrorCallback(null);
  }

  /** Copies text of any length. LibGDX's own call overflows a native stack of 64 KB. */
  public static void setClipboard(String text) {
    ByteBuffer bytes = MemoryUtil.memUTF8(text);
    try {
      GLFW.glfwSetClipboardString(windowHandle(), bytes);
    } finally {
      MemoryUtil.memFree(bytes);
    }
  }

  /** Returns GLFW's handle of the window. */
  static long windowHandle() {
    return ((Lwjgl3Graphics) Gdx.graphics).getWindow().getWindowHandle();
  }

  private static IOException noWindow(String cause) {
    String advice =
        "The subcommands run, identify, render and soup need none: see lifescope --help";
    return new IOException(cause + ", so the window cannot open. " + advice);
  }

  private static boolean isSet(String variable) {
    return !System.getenv().getOrDefault(variable, "").isEmpty();
  }
}
