package org.lifescope.explorer.messages;

import java.util.concurrent.CancellationException;

/** A cancellation whose message is meant for the user, since it says what was not done. */
public final class StoppedException extends CancellationException {
  private static final long serialVersionUID = 1L;

  public StoppedException(String message) {
    super(message);
  }
}
