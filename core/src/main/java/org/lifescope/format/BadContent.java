package org.lifescope.format;

/** A fault in a text. {@link TextReader} adds the file's name and the line number. */
final class BadContent extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final long CURRENT_LINE = 0;

  private final long line;

  BadContent(String cause) {
    this(cause, CURRENT_LINE);
  }

  BadContent(String cause, long line) {
    super(cause);
    this.line = line;
  }

  long line(long current) {
    return line == CURRENT_LINE ? current : line;
  }
}
