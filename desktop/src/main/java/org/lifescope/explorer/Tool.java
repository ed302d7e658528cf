package org.lifescope.explorer;

/** What a drag with the left button does. */
public enum Tool {
  PAN,
  DRAW,
  /** Takes the state to draw with from a cell. */
  PICK,
  SELECT,
  /** Adds, moves and edits labels and arrows. */
  LABEL
}
