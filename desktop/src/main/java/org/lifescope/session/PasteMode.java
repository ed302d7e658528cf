package org.lifescope.session;

/** How pasted cells meet those that are there. */
public enum PasteMode {
  /** Adds the live cells. */
  OR,
  /** Inverts the cells under the live ones. */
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
