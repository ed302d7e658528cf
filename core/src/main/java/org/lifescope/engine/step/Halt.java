package org.lifescope.engine.step;

/** Unwinds every thread of a {@link Crew}, so that one of them can have the memory to itself. */
public final class Halt extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Halt() {
    super(null, null, false, false);
  }
}
