package org.lifescope.cli;

/** The arguments make no sense. The message is one line, fit to show to a user. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  UsageException(String message) {
    super(message);
  }
}
