package org.lifescope.session;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.Description;

/**
 * Where the open pattern came from.
 *
 * @param name for the window's title
 * @param file the file that it was opened from or last saved to, if any
 */
public record Document(String name, @Nullable Path file, Description description) {
  public static final Document UNTITLED = new Document("Untitled", null, Description.NONE);

  public static Document of(Path file, Description description) {
    return new Document(String.valueOf(file.getFileName()), file, description);
  }

  /** Returns the name without its extension, and without what a file's name cannot hold. */
  public String stem() {
    return name.replaceAll("(\\.\\w{1,5})?(\\.gz)?$|[\\\\/:*?\"<>|\\p{Cntrl}]", "");
  }
}
