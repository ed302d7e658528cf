package org.lifescope.session;

/** An edit needs a selection, and there is none. */
public final class NoSelectionException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  NoSelectionException() {
    super("Select an area first.");
  }
}
