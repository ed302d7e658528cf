package org.lifescope.ui;

/** The widths at which the bars are arranged differently. */
enum Width {
  NARROW,
  MEDIUM,
  WIDE;

  /** Returns how many columns a wide sheet has room for. */
  int columns() {
    return switch (this) {
      case NARROW -> 1;
      case MEDIUM -> 2;
      case WIDE -> 3;
    };
  }

  static Width of(float points) {
    return points < 680 ? NARROW : points < 1000 ? MEDIUM : WIDE;
  }
}
