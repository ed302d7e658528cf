package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.Stage;
import java.nio.file.Path;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.pattern.Universe;
import org.lifescope.session.State;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Toasts;

/** What every part of the window works with. */
record Shell(Look look, Stage stage, Explorer explorer, FileDialogs files, Toasts toasts) {
  State state() {
    return explorer.state();
  }

  Universe universe() {
    return state().universe();
  }

  Width width() {
    return Width.of(stage.getWidth() / look.scale());
  }

  /** Shows a notice, for longer the more it matters. */
  void tell(Notice.Level level, String text) {
    switch (level) {
      case INFO -> toasts.show(Icon.INFO, look.palette.accent, text, 3 + text.length() / 25f);
      case WARNING -> toasts.show(Icon.WARNING, look.palette.warning, text, 12);
      case ERROR -> toasts.show(Icon.ERROR, look.palette.error, text, 20);
    }
  }

  /** Puts text on the clipboard, and says so. */
  void copy(String what, String text) {
    Machine.setClipboard(text);
    tell(Notice.Level.INFO, what + " copied.");
  }

  /** Returns a file to suggest: the document's name with another extension, in the last folder. */
  Path suggestedFile(String extension) {
    return explorer.settings().lastFolder().resolve(state().document().stem() + extension);
  }
}
