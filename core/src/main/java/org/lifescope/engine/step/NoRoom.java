package org.lifescope.engine.step;

/** An algorithm cannot hold the pattern within its memory cap. */
public final class NoRoom extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public NoRoom() {
    super(null, null, false, false);
  }
}
