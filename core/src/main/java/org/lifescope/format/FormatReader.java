package org.lifescope.format;

import java.io.IOException;
import org.lifescope.pattern.Pattern;

/** Reads one format from {@link Lines} into a {@link Draft}. It throws {@link BadContent}. */
interface FormatReader {
  /** Takes a line that starts with #, which may come before the pattern's first line. */
  void readHashLine(HashLine line);

  /** Reads from the current line, where the pattern starts, to the end of the text. */
  Pattern read() throws IOException;
}
