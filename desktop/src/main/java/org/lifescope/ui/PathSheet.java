package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Consumer;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Slot;

/** Stands in for the system's file dialog: a path to type, above what its folder holds. */
final class PathSheet {
  private static final int MOST_ROWS = 200;

  private final Look look;
  private final TextField field;
  private final Sheet sheet;

  PathSheet(Look look, String title, String start, String advice) {
    this.look = look;
    field = look.field(start, "Path");
    sheet = new Sheet(look, title, 560).tall().pin(field);
    if (!advice.isEmpty()) {
      sheet.pin(look.caption(advice).wrapped());
    }
    sheet.add(new Slot<>(this::folder, this::listing));
  }

  void show(Stage stage, String verb, Consumer<Path> then) {
    sheet.cancelButton().mainButton(verb, () -> then.accept(typed())).show(stage);
  }

  private Path typed() {
    if (field.getText().isBlank()) {
      throw new IllegalArgumentException("Type a path.");
    }
    return Path.of(expanded()).toAbsolutePath();
  }

  private String expanded() {
    String text = field.getText().strip();
    return text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text;
  }

  /** Returns the path up to its last separator. */
  private String folder() {
    String text = expanded();
    return text.substring(
        0, Math.max(text.lastIndexOf('/'), text.lastIndexOf(File.separatorChar)) + 1);
  }

  private Actor listing(String folderName) {
    File folder = new File(folderName).getAbsoluteFile();
    File[] files = folder.listFiles(file -> !file.isHidden());
    if (files == null) {
      return look.caption("No folder can be read there.");
    }
    Table list = new Table();
    list.defaults().growX().padBottom(look.px(2));
    File parent = folder.getParentFile();
    if (parent != null) {
      list.add(Button.row(look, Choice.of("..", () -> choose(parent)).withIcon(Icon.BACK))).row();
    }
    Arrays.stream(files)
        .sorted(Comparator.comparing(File::isFile).thenComparing(File::getName))
        .limit(MOST_ROWS)
        .forEach(
            file ->
                list.add(
                        Button.row(
                            look,
                            Choice.of(file.getName(), () -> choose(file))
                                .withIcon(file.isDirectory() ? Icon.FOLDER : Icon.FILE)))
                    .row());
    sheet.scrollToTop();
    return list;
  }

  private void choose(File file) {
    String path = file.getPath();
    field.setText(
        file.isDirectory() && !path.endsWith(File.separator) ? path + File.separator : path);
    field.setCursorPosition(field.getText().length());
  }
}
