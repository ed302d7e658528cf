package org.lifescope.editing;

/** How pasted cells meet those that are there. */
public enum PasteMode {
  /** Adds the live cells, over any that are there. */
  OR,
  /** Does the same, but kills a cell that is already in the state of the one over it. */
  XOR,
  /** Replaces the whole rectangle. */
  COPY;

  public PasteMode next() {
    return switch (this) {
      case OR -> XOR;
      case XOR -> COPY;
      case COPY -> OR;
    };
  }
}
