package org.lifescope.explorer.messages;

import java.nio.file.Path;
import java.util.function.Consumer;

/** What an explorer needs of its window. All but {@link #wake} run on the render thread. */
public interface Frontend {
  /** Asks for a frame, which begins by updating the explorer. Any thread may call. */
  void wake();

  /** Shows a message that blocks nothing. */
  void show(Notice notice);

  /** Shows a question, and runs the action of the answer that the user picks, if any. */
  void ask(Question question);

  /** Asks where to save a pattern, and passes on the choice unless the user cancels. */
  void chooseSaveFile(Path suggestion, Consumer<Path> chosen);

  /** Returns the text on the system's clipboard, or an empty string. */
  String clipboard();

  void setClipboard(String text);
}
