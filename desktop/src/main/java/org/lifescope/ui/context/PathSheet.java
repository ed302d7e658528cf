package org.lifescope.ui.context;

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
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** Stands in for the system's file dialog: a path to type, above what its folder holds. */
final class PathSheet {
  private static final int MAX_ROWS = 200;

  private final Skin skin;
  private final TextField field;
  private final Sheet sheet;

  PathSheet(Skin skin, Stage stage, String title, String start, String advice) {
    this.skin = skin;
    field = skin.field("Path", start);
    sheet = new Sheet(skin, stage, title, 560).tall().pin(field);
    if (!advice.isEmpty()) {
      sheet.pin(skin.caption(advice).wrapped());
    }
    sheet.add(new DynamicPane<>(this::folder, this::listing));
  }

  void ask(String verb, Consumer<Path> then) {
    sheet.ask(verb, () -> then.accept(typedPath()));
  }

  private Path typedPath() {
    if (field.getText().isBlank()) {
      throw new IllegalArgumentException("Type a path.");
    }
    return Path.of(withHomeExpanded()).toAbsolutePath();
  }

  private String withHomeExpanded() {
    String text = field.getText().strip();
    return text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text;
  }

  /** Returns the path up to its last separator. */
  private String folder() {
    String text = withHomeExpanded();
    return text.substring(
        0, Math.max(text.lastIndexOf('/'), text.lastIndexOf(File.separatorChar)) + 1);
  }

  private Actor listing(String folderName) {
    File folder = new File(folderName).getAbsoluteFile();
    File[] files = folder.listFiles(file -> !file.isHidden());
    if (files == null) {
      return skin.caption("No folder can be read there.");
    }
    Table list = new Table();
    list.defaults().growX().padBottom(skin.px(2));
    File parent = folder.getParentFile();
    if (parent != null) {
      list.add(Button.row(skin, Icon.BACK, "..", () -> choose(parent))).row();
    }
    Arrays.sort(files, Comparator.comparing(File::isFile).thenComparing(File::getName));
    for (File file : Arrays.copyOf(files, Math.min(files.length, MAX_ROWS))) {
      Icon icon = file.isDirectory() ? Icon.FOLDER : Icon.FILE;
      list.add(Button.row(skin, icon, file.getName(), () -> choose(file))).row();
    }
    sheet.scrollToTop();
    return list;
  }

  private void choose(File file) {
    String path = file.getPath();
    boolean needsSeparator = file.isDirectory() && !path.endsWith(File.separator);
    field.setText(needsSeparator ? path + File.separator : path);
    field.setCursorPosition(field.getText().length());
  }
}
