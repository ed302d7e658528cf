package org.lifescope.engine.step;

/** A stepper cannot hold the pattern within its memory cap. */
public final class NoRoomException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public NoRoomException() {
    super(null, null, false, false);
  }
}
