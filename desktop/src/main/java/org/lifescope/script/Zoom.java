package org.lifescope.script;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;
import org.lifescope.graph.Proportions;
import org.lifescope.raster.Camera;

/** The side of a cell in pixels, as it was written and as a camera takes it. */
public record Zoom(Fraction pixels, double log2) {
  private static final MathContext FOUR_DIGITS = new MathContext(4);
  private static final double ROUNDING_ERROR = 1e-9;

  /** Takes -4 for 1/4, as LifeViewer does. Returns null for a zoom that no camera has. */
  public static @Nullable Zoom of(Fraction written) {
    BigDecimal number = written.numerator();
    if (number.signum() < 0) {
      return written.log2() < 0 ? null : of(new Fraction(written.denominator(), number.negate()));
    }
    double log2 = number.signum() == 0 ? Double.NaN : written.log2();
    return isWithin(log2, Camera.MIN_SCALE_LOG2, Camera.MAX_SCALE_LOG2)
        ? new Zoom(written, log2)
        : null;
  }

  /** Returns a camera's scale: exactly if it is a power of two, and otherwise to four digits. */
  public static Zoom near(double scaleLog2) {
    boolean isDecimal = scaleLog2 >= 0 || (scaleLog2 > -10 && scaleLog2 % 1 != 0);
    Fraction pixels =
        isDecimal
            ? new Fraction(
                BigDecimal.valueOf(Math.pow(2, scaleLog2)).round(FOUR_DIGITS), BigDecimal.ONE)
            : Fraction.of(BigInteger.ONE, Proportions.powerOfTwo(-scaleLog2));
    return new Zoom(pixels, pixels.log2());
  }

  /** Tells whether it lies between two powers of two, or on either. */
  public boolean isWithin(double leastLog2, double mostLog2) {
    return isWithin(log2, leastLog2, mostLog2);
  }

  @Override
  public String toString() {
    return pixels.toString();
  }

  private static boolean isWithin(double log2, double least, double most) {
    return log2 >= least - ROUNDING_ERROR && log2 <= most + ROUNDING_ERROR;
  }
}
