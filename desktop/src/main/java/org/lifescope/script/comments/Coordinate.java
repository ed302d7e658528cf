package org.lifescope.script.comments;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.lifescope.format.ScriptOrigin;

/** A number in a script that counts from an origin, and so changes when the origin does. */
record Coordinate(Token token, BigDecimal value, Dimension dimension) {
  /** What a coordinate measures. */
  enum Dimension {
    LABEL_X,
    LABEL_Y,
    CAMERA_X,
    CAMERA_Y,
    GENERATION;

    /** Generations have their origin apart from the places, so theirs is 0 here. */
    BigDecimal originIn(ScriptOrigin origin) {
      return new BigDecimal(
          switch (this) {
            case LABEL_X -> origin.labelX();
            case LABEL_Y -> origin.labelY();
            case CAMERA_X -> origin.cameraX();
            case CAMERA_Y -> origin.cameraY();
            case GENERATION -> BigInteger.ZERO;
          });
    }
  }
}
