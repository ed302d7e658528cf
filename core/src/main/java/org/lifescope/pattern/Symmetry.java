package org.lifescope.pattern;

/** The eight rotations and reflections of the square lattice, with where each takes (x, y). */
public enum Symmetry {
  /** (x, y). */
  IDENTITY,
  /** (-y, x). */
  ROTATE_CLOCKWISE,
  /** (-x, -y). */
  ROTATE_HALF,
  /** (y, -x). */
  ROTATE_ANTICLOCKWISE,
  /** (-x, y). */
  FLIP_LEFT_RIGHT,
  /** (x, -y). */
  FLIP_TOP_BOTTOM,
  /** (y, x). */
  TRANSPOSE,
  /** (-y, -x). */
  ANTI_TRANSPOSE
}
