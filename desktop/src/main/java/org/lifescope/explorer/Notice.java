package org.lifescope.explorer;

/** One line for the user, as plain text. */
public record Notice(Level level, String text) {
  /** How much a notice matters. */
  public enum Level {
    INFO,
    WARNING,
    ERROR
  }

  static Notice info(String text) {
    return new Notice(Level.INFO, text);
  }

  static Notice warning(String text) {
    return new Notice(Level.WARNING, text);
  }

  static Notice error(String text) {
    return new Notice(Level.ERROR, text);
  }
}
