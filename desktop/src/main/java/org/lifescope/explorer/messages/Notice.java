package org.lifescope.explorer.messages;

/** One line for the user, as plain text. */
public record Notice(Level level, String text) {
  /** How much a notice matters. */
  public enum Level {
    INFO,
    /** The answer to a question that the user asked, which needs time to be read. */
    RESULT,
    WARNING,
    ERROR
  }

  public static Notice info(String text) {
    return new Notice(Level.INFO, text);
  }

  public static Notice result(String text) {
    return new Notice(Level.RESULT, text);
  }

  public static Notice warning(String text) {
    return new Notice(Level.WARNING, text);
  }

  public static Notice error(String text) {
    return new Notice(Level.ERROR, text);
  }
}
