package org.lifescope.format.common;

import org.lifescope.format.Description;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.Strings;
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
      int end = endOfLine(line, start);
      out.line(
          ((start == 0 ? firstMark : commentMark) + line.substring(start, end)).stripTrailing());
      start = end;
    } while (start < line.length());
  }

  /** Breaks between words where it can, and never in a number, so that a script stays the same. */
  private static int endOfLine(String text, int start) {
    int end = start + LONGEST_LINE_CHARS;
    if (end >= text.length()) {
      return text.length();
    }
    int blank = text.substring(start, end).lastIndexOf(' ');
    if (blank >= 0) {
      return start + blank + 1;
    }
    int numberEnd = Strings.skip(text, start, Strings.DIGITS + "-./");
    if (numberEnd > end && numberEnd - start <= FileLimits.NUMBER_DIGITS) {
      return numberEnd;
    }
    return Character.isLowSurrogate(text.charAt(end)) ? end + 1 : end;
  }
}
