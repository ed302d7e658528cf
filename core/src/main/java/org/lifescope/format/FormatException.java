package org.lifescope.format;

import java.io.IOException;
import org.lifescope.text.Printable;

/**
 * A file cannot be read as a pattern. The message is one line, fit to show to a user: "file:line:
 * cause", or "file: cause" where the fault is in no line.
 */
public class FormatException extends IOException {
  private static final long serialVersionUID = 1L;

  FormatException(String source, String cause) {
    super(Printable.blanked(source + ": " + cause));
  }

  FormatException(String source, long line, String cause) {
    this(source + ":" + line, cause);
  }
}
