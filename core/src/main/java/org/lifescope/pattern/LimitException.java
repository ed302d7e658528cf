package org.lifescope.pattern;

/** A job is beyond a stated limit. The message is one line, fit to show to a user. */
public class LimitException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public LimitException(String message) {
    super(message);
  }
}
