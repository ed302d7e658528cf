package org.lifescope.format.common;

import org.lifescope.format.Description;
import org.lifescope.format.io.TextWriter;
import org.lifescope.text.Printable;

/** Writes every line of a description behind a mark, so that none can be taken for cells. */
public record DescriptionWriter(String nameMark, String authorMark, String commentMark) {
  /** The marks of RLE and macrocell. */
  public static final DescriptionWriter HASH_LINES = new DescriptionWriter("#N ", "#O ", "#C ");

  /** Golly takes the tail of a line of more than 10,000 bytes for a line of cells. */
  private static final int LONGEST_LINE_CHARS = 2_000;

  public void write(Description description, TextWriter out) {
    if (!description.name().isBlank()) {
      writeWrapped(nameMark, description.name(), out);
    }
    if (!description.author().isBlank()) {
      writeWrapped(authorMark, description.author(), out);
    }
    for (String comment : description.comments()) {
      for (String line : comment.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1)) {
        writeWrapped(commentMark, line, out);
      }
    }
  }

  private void writeWrapped(String firstMark, String text, TextWriter out) {
    String line = Printable.blanked(text);
    int start = 0;
    do {
      int end = Math.min(line.length(), start + LONGEST_LINE_CHARS);
      end += end < line.length() && Character.isLowSurrogate(line.charAt(end)) ? 1 : 0;
      out.line(
          ((start == 0 ? firstMark : commentMark) + line.substring(start, end)).stripTrailing());
      start = end;
    } while (start < line.length());
  }
}
