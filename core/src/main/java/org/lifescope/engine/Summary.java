package org.lifescope.engine;

import java.math.BigInteger;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/** The figures of a universe, without its cells. */
public record Summary(BigInteger generation, BigInteger population, Box bounds) {
  public static Summary of(Universe universe) {
    return new Summary(
        universe.generation(), universe.pattern().population(), universe.pattern().bounds());
  }
}
