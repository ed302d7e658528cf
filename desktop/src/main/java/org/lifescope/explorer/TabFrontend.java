package org.lifescope.explorer;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Question;

/** The window as one tab sees it. A notice from a tab that is not in front says whose it is. */
record TabFrontend(Frontend window, Supplier<String> prefix) implements Frontend {
  @Override
  public void wake() {
    window.wake();
  }

  @Override
  public void show(Notice notice) {
    window.show(new Notice(notice.level(), prefix.get() + notice.text()));
  }

  @Override
  public void ask(Question question) {
    window.ask(question);
  }

  @Override
  public void chooseSaveFile(Path suggestion, Consumer<Path> chosen) {
    window.chooseSaveFile(suggestion, chosen);
  }

  @Override
  public String clipboard() {
    return window.clipboard();
  }

  @Override
  public void setClipboard(String text) {
    window.setClipboard(text);
  }
}
