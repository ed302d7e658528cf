package org.lifescope.rule;

import java.util.BitSet;

/**
 * A rule without its grid.
 *
 * @param notation the canonical string
 * @param alive the neighbourhoods whose centre is alive next, numbered as in {@link Rule#next}
 */
record Transitions(String notation, BitSet alive) {
  // The bits of a neighbourhood.
  static final int NW = 1;
  static final int N = 1 << 1;
  static final int NE = 1 << 2;
  static final int W = 1 << 3;
  static final int CENTRE = 1 << 4;
  static final int E = 1 << 5;
  static final int SW = 1 << 6;
  static final int S = 1 << 7;
  static final int SE = 1 << 8;
  static final int ALL = (1 << 9) - 1;
}
