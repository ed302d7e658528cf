package org.lifescope.ui.context;

import com.badlogic.gdx.scenes.scene2d.Stage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.lifescope.ui.kit.Modal;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;
import org.lifescope.ui.system.FullScreen;
import org.lifescope.ui.system.NativeDialog;

/**
 * Asks for a path with the system's own dialog or, where there is none, with a {@link PathSheet}.
 */
public final class FileDialogs {
  private final Skin skin;
  private final Stage stage;
  private final FullScreen fullScreen;
  private boolean useNative = !"false".equals(System.getProperty("lifescope.nativeDialogs"));

  public FileDialogs(Skin skin, Stage stage, FullScreen fullScreen) {
    this.skin = skin;
    this.stage = stage;
    this.fullScreen = fullScreen;
  }

  public void open(Path folder, Consumer<Path> then) {
    Runnable sheet = () -> sheetIn(folder, "Open a pattern").ask("Open", then);
    ask(NativeDialog.open(folder.toString()), then, sheet);
  }

  public void pickFolder(Path folder, Consumer<Path> then) {
    Runnable sheet = () -> sheetIn(folder, "Add a folder").ask("Add", then);
    ask(NativeDialog.pickFolder(folder.toString()), then, sheet);
  }

  /**
   * Asks where to save. A name with no extension gets that of the suggestion.
   *
   * @param advice a line for the sheet to show, or ""
   */
  public void save(Path suggestion, String advice, Consumer<Path> then) {
    String name = String.valueOf(suggestion.getFileName());
    String extension = name.contains(".") ? name.substring(name.lastIndexOf('.')) : "";
    UnaryOperator<Path> completed =
        file -> String.valueOf(file.getFileName()).contains(".") ? file : Path.of(file + extension);
    Consumer<Path> confirm = file -> confirmReplacing(completed.apply(file), then);
    // The system's dialog has asked about replacing the file, but only under the name as typed.
    ask(
        NativeDialog.save(String.valueOf(suggestion.toAbsolutePath().getParent()), name),
        file -> (completed.apply(file).equals(file) ? then : confirm).accept(file),
        () ->
            new PathSheet(skin, stage, "Save as", suggestion.toString(), advice)
                .ask("Save", confirm));
  }

  private PathSheet sheetIn(Path folder, String title) {
    return new PathSheet(skin, stage, title, folder + File.separator, "");
  }

  /** Passes a path on, and asks first if there is such a file. */
  public void confirmReplacing(Path file, Consumer<Path> then) {
    if (!Files.exists(file)) {
      then.accept(file);
      return;
    }
    new Sheet(skin, stage, "Replace the file?", 420)
        .paragraph(file + " already exists.")
        .ask("Replace", () -> then.accept(file));
  }

  private void ask(NativeDialog dialog, Consumer<Path> then, Runnable showSheet) {
    if (!useNative) {
      showSheet.run();
      return;
    }
    Modal blocker = Modal.block(stage);
    Runnable restoreFullScreen = fullScreen.suspendForDialog();
    dialog.show(
        () -> {
          blocker.remove();
          restoreFullScreen.run();
        },
        then,
        () -> {
          useNative = false;
          showSheet.run();
        });
  }
}
