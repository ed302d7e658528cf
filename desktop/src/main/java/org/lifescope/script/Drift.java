package org.lifescope.script;

import java.math.BigInteger;

/** A steady movement, in cells a generation. */
public record Drift(Fraction dx, Fraction dy) {
  public PlanePoint after(BigInteger generations) {
    return new PlanePoint(dx.times(generations), dy.times(generations));
  }
}
