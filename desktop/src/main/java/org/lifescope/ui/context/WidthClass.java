package org.lifescope.ui.context;

/** The ranges of the window's width, each with its own arrangement of the bars. */
public enum WidthClass {
  NARROW(1),
  MEDIUM(2),
  WIDE(3);

  /** How many columns a wide sheet has room for. */
  public final int columns;

  WidthClass(int columns) {
    this.columns = columns;
  }

  public static WidthClass of(float points) {
    return points < 680 ? NARROW : points < 1000 ? MEDIUM : WIDE;
  }
}
