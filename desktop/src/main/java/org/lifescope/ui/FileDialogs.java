package org.lifescope.ui;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Stage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.lifescope.platform.Threads;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Overlay;
import org.lifescope.ui.kit.Sheet;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.nfd.NFDOpenDialogArgs;
import org.lwjgl.util.nfd.NFDPickFolderArgs;
import org.lwjgl.util.nfd.NFDSaveDialogArgs;
import org.lwjgl.util.nfd.NFDWindowHandle;
import org.lwjgl.util.nfd.NativeFileDialog;

/** Asks for a path with the system's own dialog or, where there is none, with a sheet. */
final class FileDialogs {
  /** Set to false to use the sheet even where the system has a dialog. */
  private static final String NATIVE_PROPERTY = "lifescope.nativeDialogs";

  private final Look look;
  private final Stage stage;
  private final FullScreen fullScreen;
  private boolean nativeWorks = !"false".equals(System.getProperty(NATIVE_PROPERTY));

  // GTK wants every call on one thread.
  private static final Executor DIALOG_THREAD = Threads.single("file dialog");

  /** Shows one of the system's dialogs over a parent window, and returns the library's status. */
  @FunctionalInterface
  private interface NativeDialog {
    int show(MemoryStack stack, NFDWindowHandle parent, PointerBuffer chosenPath);
  }

  FileDialogs(Look look, Stage stage, FullScreen fullScreen) {
    this.fullScreen = fullScreen;
    this.look = look;
    this.stage = stage;
  }

  void open(Path folder, Consumer<Path> then) {
    ask(
        (stack, parent, out) ->
            NativeFileDialog.NFD_OpenDialog_With(
                out,
                NFDOpenDialogArgs.calloc(stack)
                    .defaultPath(stack.UTF8(folder.toString()))
                    .parentWindow(parent)),
        then,
        () ->
            new PathSheet(look, "Open a pattern", folder + File.separator, "")
                .show(stage, "Open", then));
  }

  void pickFolder(Path folder, Consumer<Path> then) {
    ask(
        (stack, parent, out) ->
            NativeFileDialog.NFD_PickFolder_With(
                out,
                NFDPickFolderArgs.calloc(stack)
                    .defaultPath(stack.UTF8(folder.toString()))
                    .parentWindow(parent)),
        then,
        () ->
            new PathSheet(look, "Add a folder", folder + File.separator, "")
                .show(stage, "Add", then));
  }

  /**
   * Asks where to save. A name with no extension gets that of the suggestion.
   *
   * @param advice says which extensions there are
   */
  void save(Path suggestion, String advice, Consumer<Path> then) {
    String name = String.valueOf(suggestion.getFileName());
    String folder = String.valueOf(suggestion.toAbsolutePath().getParent());
    String extension = name.replaceFirst("^.*(?=\\.)|^.*", "");
    UnaryOperator<Path> completed =
        file -> String.valueOf(file.getFileName()).contains(".") ? file : Path.of(file + extension);
    Consumer<Path> unconfirmed = file -> confirmReplacing(completed.apply(file), then);
    ask(
        (stack, parent, out) ->
            NativeFileDialog.NFD_SaveDialog_With(
                out,
                NFDSaveDialogArgs.calloc(stack)
                    .defaultPath(stack.UTF8(folder))
                    .defaultName(stack.UTF8(name))
                    .parentWindow(parent)),
        file -> (completed.apply(file).equals(file) ? then : unconfirmed).accept(file),
        () ->
            new PathSheet(look, "Save as", suggestion.toString(), advice)
                .show(stage, "Save", unconfirmed));
  }

  private void confirmReplacing(Path file, Consumer<Path> then) {
    if (!Files.exists(file)) {
      then.accept(file);
      return;
    }
    new Sheet(look, "Replace the file?", 420)
        .paragraph(file + " already exists.")
        .cancelButton()
        .mainButton("Replace", () -> then.accept(file))
        .show(stage);
  }

  private void ask(NativeDialog dialog, Consumer<Path> then, Runnable fallback) {
    if (!nativeWorks) {
      fallback.run();
      return;
    }
    Overlay wait = Overlay.block(stage);
    Runnable restoreFullScreen = fullScreen.makeWayForDialog();
    WindowSystem system = WindowSystem.current();
    long parentHandle = system.nativeHandle(Machine.window());
    // macOS allows dialogs on the first thread alone. Elsewhere the window keeps drawing.
    Executor thread = Machine.isMac() ? Runnable::run : DIALOG_THREAD;
    thread.execute(
        () -> {
          Runnable outcome = showNative(dialog, system, parentHandle, then, fallback);
          Gdx.app.postRunnable(
              () -> {
                wait.remove();
                restoreFullScreen.run();
                outcome.run();
              });
        });
  }

  /** Shows the system's dialog, and returns what the render thread is to do next. */
  private Runnable showNative(
      NativeDialog dialog,
      WindowSystem system,
      long parentHandle,
      Consumer<Path> then,
      Runnable fallback) {
    Runnable failure =
        () -> {
          nativeWorks = false;
          fallback.run();
        };
    try (MemoryStack stack = MemoryStack.stackPush()) {
      if (NativeFileDialog.NFD_Init() != NativeFileDialog.NFD_OKAY) {
        return failure;
      }
      PointerBuffer out = stack.mallocPointer(1);
      NFDWindowHandle parent = NFDWindowHandle.calloc(stack);
      if (parentHandle != 0) {
        parent.set(system.handleType, parentHandle);
      }
      int result = dialog.show(stack, parent, out);
      NativeFileDialog.NFD_Quit();
      if (result != NativeFileDialog.NFD_OKAY) {
        return result == NativeFileDialog.NFD_CANCEL ? () -> {} : failure;
      }
      String path = out.getStringUTF8(0);
      NativeFileDialog.NFD_FreePath(out.get(0));
      return () -> then.accept(Path.of(path));
    } catch (LinkageError e) {
      return failure;
    }
  }
}
