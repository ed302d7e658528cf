package org.lifescope.ui.context;

import com.badlogic.gdx.scenes.scene2d.Stage;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Workbench;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.pattern.Universe;
import org.lifescope.session.State;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;
import org.lifescope.ui.kit.Toasts;
import org.lifescope.ui.system.Display;

/** One tab, and the means to show things in its window. It lasts while its widgets do. */
public record WindowContext(
    Skin skin,
    Stage stage,
    Workbench workbench,
    Explorer explorer,
    FileDialogs files,
    Toasts toasts) {
  public WindowContext forTab(Explorer tab) {
    return new WindowContext(skin, stage, workbench, tab, files, toasts);
  }

  public State state() {
    return explorer.state();
  }

  public Universe universe() {
    return state().universe();
  }

  public WidthClass width() {
    return WidthClass.of(stage.getWidth() / skin.scale());
  }

  /** Starts a sheet, which is narrower than this if the window is. */
  public Sheet sheet(String title, float widthPoints) {
    return new Sheet(skin, stage, title, widthPoints);
  }

  /** Shows a notice. A more serious one stays for longer. */
  public void showNotice(Notice.Level level, String text) {
    switch (level) {
      case INFO -> toasts.show(Icon.INFO, skin.palette.accent, text, 3 + text.length() / 25f);
      case RESULT -> toasts.show(Icon.CHECK, skin.palette.accent, text, 20);
      case WARNING -> toasts.show(Icon.WARNING, skin.palette.warning, text, 12);
      case ERROR -> toasts.show(Icon.ERROR, skin.palette.error, text, 20);
    }
  }

  /** Puts text on the clipboard, and says so. */
  public void copy(String what, String text) {
    Display.setClipboard(text);
    showNotice(Notice.Level.INFO, what + " copied.");
  }
}
