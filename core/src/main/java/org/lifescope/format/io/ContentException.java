package org.lifescope.format.io;

/** A fault in the text of a file. Whoever catches it adds the file's name and the line number. */
public final class ContentException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final long CURRENT_LINE = 0;

  private final long line;

  public ContentException(String cause) {
    this(cause, CURRENT_LINE);
  }

  public ContentException(String cause, long line) {
    super(cause);
    this.line = line;
  }

  /** Returns the line of the fault, which is the current one unless another was given. */
  public long line(long current) {
    return line == CURRENT_LINE ? current : line;
  }
}
