package org.lifescope.pattern.tree;

/** A side of a square. */
enum SquareSide {
  LEFT,
  TOP,
  RIGHT,
  BOTTOM;

  boolean isVertical() {
    return this == LEFT || this == RIGHT;
  }

  /** Tells whether this side has the larger coordinate. */
  boolean isFar() {
    return this == RIGHT || this == BOTTOM;
  }
}
