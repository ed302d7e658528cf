package org.lifescope.engine.store;

/** A table has no room. It can be given more once one thread has the store to itself. */
public final class TableFullException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public TableFullException() {
    super(null, null, false, false);
  }
}
