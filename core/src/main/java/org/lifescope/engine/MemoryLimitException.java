package org.lifescope.engine;

import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;

/** Even one generation does not fit in the engine's memory. The engine stays usable. */
public final class MemoryLimitException extends LimitException {
  private static final long serialVersionUID = 1L;

  private final transient Universe reached;

  MemoryLimitException(long capBytes, Universe reached) {
    super(
        "out of memory at generation "
            + reached.generation()
            + ": the pattern needs more than "
            + (capBytes >= 1 << 20 ? (capBytes >> 20) + " MB" : capBytes + " bytes"));
    this.reached = reached;
  }

  /** Returns the last generation that was completed. */
  public Universe reached() {
    return reached;
  }
}
