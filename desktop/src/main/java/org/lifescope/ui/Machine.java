package org.lifescope.ui;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_HAT_BUTTONS;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwSetClipboardString;
import static org.lwjgl.glfw.GLFW.glfwSetErrorCallback;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** What the operating system needs before a window can open, and what it says of its screen. */
final class Machine {
  private static final String FIRST_THREAD = "-XstartOnFirstThread";
  private static final String RELAUNCHED = "lifescope.relaunched";

  /** There can be no window here. The message says why, and what works instead. */
  static final class NoWindowException extends Exception {
    private static final long serialVersionUID = 1;

    NoWindowException(String cause) {
      super(
          cause
              + ", so the window cannot open. The subcommands run, identify, render and soup need none: see lifescope --help");
    }
  }

  private Machine() {}

  static boolean isMac() {
    return System.getProperty("os.name").startsWith("Mac");
  }

  /** Tells whether this is a macOS JVM that lacks the flag without which no window opens there. */
  static boolean mustRelaunch() {
    return isMac()
        && !Boolean.getBoolean(RELAUNCHED)
        && !"1"
            .equals(System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid()));
  }

  /** Runs the window in a JVM with the same options and that flag, and returns its exit status. */
  static int relaunch(@Nullable Path file) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of(
            FIRST_THREAD,
            "-D" + RELAUNCHED + "=true",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            "org.lifescope.cli.Main"));
    if (file != null) {
      command.addAll(List.of("--", file.toString()));
    }
    try {
      return new ProcessBuilder(command).inheritIO().start().waitFor();
    } catch (IOException e) {
      System.err.println("lifescope: start java with " + FIRST_THREAD + ": " + e.getMessage());
      return 1;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return 1;
    }
  }

  /** Starts GLFW ahead of LibGDX, which would answer a missing display with a stack trace. */
  static void connectToDisplay() throws NoWindowException {
    if (Runtime.version().feature() >= 25) {
      // Otherwise LWJGL uses Unsafe, of which the JVM warns.
      System.setProperty("org.lwjgl.system.memoryBackend", "ffm");
    }
    try {
      if (Platform.get() == Platform.LINUX) {
        boolean x11 = isSet("DISPLAY");
        if (!x11 && !isSet("WAYLAND_DISPLAY")) {
          throw new NoWindowException("there is no display");
        }
        // Native Wayland ignores the window's icon.
        glfwInitHint(GLFW_PLATFORM, x11 ? GLFW_PLATFORM_X11 : GLFW_PLATFORM_WAYLAND);
      }
      glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE);
      if (!glfwInit()) {
        throw new NoWindowException("the display cannot be reached");
      }
      checkOpenGl();
    } catch (LinkageError e) {
      throw new NoWindowException("there is no usable OpenGL or window library");
    }
  }

  /** Returns the pixels to a point in the window. */
  static float scale() {
    float[] scale = {1};
    glfwGetWindowContentScale(window(), scale, new float[1]);
    return Math.max(1, scale[0]);
  }

  private static void checkOpenGl() throws NoWindowException {
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
    long trial = glfwCreateWindow(1, 1, "", 0, 0);
    if (trial == 0) {
      throw new NoWindowException("there is no usable OpenGL 2");
    }
    glfwDestroyWindow(trial);
  }

  /** Stops the trace that LibGDX prints for every GLFW error, even for an empty clipboard. */
  static void silenceErrors() {
    glfwSetErrorCallback(null);
  }

  /** Copies text of any length, where LibGDX's own call overflows a stack of 64 KB. */
  static void setClipboard(String text) {
    ByteBuffer bytes = MemoryUtil.memUTF8(text);
    try {
      glfwSetClipboardString(window(), bytes);
    } finally {
      MemoryUtil.memFree(bytes);
    }
  }

  /** Returns GLFW's handle of the window. */
  static long window() {
    return ((Lwjgl3Graphics) Gdx.graphics).getWindow().getWindowHandle();
  }

  private static boolean isSet(String variable) {
    String value = System.getenv(variable);
    return value != null && !value.isEmpty();
  }
}
