package org.lifescope.script.comments;

/** A command is not known, or its arguments are wrong, so it is skipped. */
final class WrongCommandException extends Exception {
  private static final long serialVersionUID = 1;

  WrongCommandException() {
    super(null, null, false, false);
  }

  static void require(boolean isRight) throws WrongCommandException {
    if (!isRight) {
      throw new WrongCommandException();
    }
  }
}
