package org.lifescope.session;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.Description;
import org.lifescope.script.Script;
import org.lifescope.script.comments.ScriptedDescription;

/**
 * Where the open pattern came from, and what is said about it.
 *
 * @param name for the window's title
 * @param file the file that it was opened from or last saved to, if any
 */
public record Document(String name, @Nullable Path file, ScriptedDescription about) {
  public static final Document UNTITLED = new Document("Untitled", null, ScriptedDescription.NONE);

  public static Document of(Path file, ScriptedDescription about) {
    return new Document(String.valueOf(file.getFileName()), file, about);
  }

  public Description description() {
    return about.description();
  }

  public Script script() {
    return about.script();
  }

  /** Returns the name without its extension, and without what a file's name cannot hold. */
  public String stem() {
    return name.replaceAll("(\\.\\w{1,5})?(\\.gz)?$|[\\\\/:*?\"<>|\\p{Cntrl}]", "");
  }
}
