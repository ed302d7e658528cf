package org.lifescope.navigation;

import java.math.BigInteger;

/** The eight directions on screen, clockwise. */
public enum Direction {
  EAST,
  SOUTH_EAST,
  SOUTH,
  SOUTH_WEST,
  WEST,
  NORTH_WEST,
  NORTH,
  NORTH_EAST;

  /** Returns the direction nearest to an offset of any size, in which y grows down. */
  static Direction of(BigInteger dx, BigInteger dy) {
    int dropped = Math.max(0, Math.max(dx.bitLength(), dy.bitLength()) - Integer.SIZE);
    double angle =
        Math.atan2(dy.shiftRight(dropped).doubleValue(), dx.shiftRight(dropped).doubleValue());
    return values()[Math.floorMod(Math.round(angle / (Math.PI / 4)), values().length)];
  }
}
