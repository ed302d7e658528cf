package org.lifescope.ui.system;

import static org.lwjgl.glfw.GLFWNativeCocoa.glfwGetCocoaWindow;
import static org.lwjgl.glfw.GLFWNativeWin32.glfwGetWin32Window;
import static org.lwjgl.glfw.GLFWNativeX11.glfwGetX11Window;
import static org.lwjgl.util.nfd.NativeFileDialog.NFD_WINDOW_HANDLE_TYPE_COCOA;
import static org.lwjgl.util.nfd.NativeFileDialog.NFD_WINDOW_HANDLE_TYPE_WINDOWS;
import static org.lwjgl.util.nfd.NativeFileDialog.NFD_WINDOW_HANDLE_TYPE_X11;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.lifescope.platform.Threads;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.nfd.NFDOpenDialogArgs;
import org.lwjgl.util.nfd.NFDPickFolderArgs;
import org.lwjgl.util.nfd.NFDSaveDialogArgs;
import org.lwjgl.util.nfd.NFDWindowHandle;
import org.lwjgl.util.nfd.NativeFileDialog;

/** One of the system's own file dialogs, shown by the Native File Dialog library. */
public final class NativeDialog {
  /** GTK needs every call to be made on one thread. */
  private static final Executor DIALOG_THREAD = Threads.single("file dialog");

  /** Shows a dialog over a parent window, and returns the library's status. */
  private interface LibraryCall {
    int show(MemoryStack stack, NFDWindowHandle parent, PointerBuffer chosenPath);
  }

  private final LibraryCall call;

  private NativeDialog(LibraryCall call) {
    this.call = call;
  }

  public static NativeDialog open(String folder) {
    return new NativeDialog(
        (stack, parent, out) -> {
          var options = NFDOpenDialogArgs.calloc(stack).defaultPath(stack.UTF8(folder));
          return NativeFileDialog.NFD_OpenDialog_With(out, options.parentWindow(parent));
        });
  }

  public static NativeDialog pickFolder(String folder) {
    return new NativeDialog(
        (stack, parent, out) -> {
          var options = NFDPickFolderArgs.calloc(stack).defaultPath(stack.UTF8(folder));
          return NativeFileDialog.NFD_PickFolder_With(out, options.parentWindow(parent));
        });
  }

  public static NativeDialog save(String folder, String name) {
    return new NativeDialog(
        (stack, parent, out) -> {
          var options = NFDSaveDialogArgs.calloc(stack).defaultPath(stack.UTF8(folder));
          options.defaultName(stack.UTF8(name));
          return NativeFileDialog.NFD_SaveDialog_With(out, options.parentWindow(parent));
        });
  }

  /**
   * Shows the dialog. Afterwards the render thread runs {@code onClose}, and then {@code onChoice}
   * if the user chose a path, or {@code onFailure} if the system could not show the dialog.
   */
  public void show(Runnable onClose, Consumer<Path> onChoice, Runnable onFailure) {
    WindowSystem system = WindowSystem.current();
    long window = Display.windowHandle();
    // macOS allows dialogs on the first thread alone. Elsewhere the window keeps drawing.
    Executor thread = UIUtils.isMac ? Runnable::run : DIALOG_THREAD;
    thread.execute(
        () -> {
          Runnable outcome = showAndWait(system, window, onChoice, onFailure);
          Gdx.app.postRunnable(onClose);
          Gdx.app.postRunnable(outcome);
        });
  }

  /** Returns what the render thread is to do next. */
  private Runnable showAndWait(
      WindowSystem system, long window, Consumer<Path> onChoice, Runnable onFailure) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      if (NativeFileDialog.NFD_Init() != NativeFileDialog.NFD_OKAY) {
        return onFailure;
      }
      PointerBuffer out = stack.mallocPointer(1);
      int status = call.show(stack, handleOf(window, system, NFDWindowHandle.calloc(stack)), out);
      NativeFileDialog.NFD_Quit();
      if (status != NativeFileDialog.NFD_OKAY) {
        return status == NativeFileDialog.NFD_CANCEL ? () -> {} : onFailure;
      }
      String path = out.getStringUTF8(0);
      NativeFileDialog.NFD_FreePath(out.get(0));
      return () -> onChoice.accept(Path.of(path));
    } catch (LinkageError e) {
      return onFailure;
    }
  }

  /** Fills in the system's own handle of a GLFW window. The library has none for Wayland. */
  private static NFDWindowHandle handleOf(long window, WindowSystem system, NFDWindowHandle blank) {
    return switch (system) {
      case X11 -> blank.set(NFD_WINDOW_HANDLE_TYPE_X11, glfwGetX11Window(window));
      case WINDOWS -> blank.set(NFD_WINDOW_HANDLE_TYPE_WINDOWS, glfwGetWin32Window(window));
      case MACOS -> blank.set(NFD_WINDOW_HANDLE_TYPE_COCOA, glfwGetCocoaWindow(window));
      case WAYLAND -> blank;
    };
  }
}
