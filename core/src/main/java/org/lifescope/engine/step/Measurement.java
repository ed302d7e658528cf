package org.lifescope.engine.step;

import java.math.BigInteger;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;

/** The population and bounding box of the cells that a stepper has reached. */
public record Measurement(BigInteger population, Box bounds) {
  public static Measurement of(Pattern pattern) {
    return new Measurement(pattern.population(), pattern.bounds());
  }
}
