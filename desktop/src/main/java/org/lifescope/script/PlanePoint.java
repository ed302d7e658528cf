package org.lifescope.script;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.lifescope.raster.Camera;

/** A point of the plane, in cells. Whole numbers name the top-left corner of a cell. */
public record PlanePoint(BigDecimal x, BigDecimal y) {
  public static final PlanePoint ORIGIN = new PlanePoint(BigDecimal.ZERO, BigDecimal.ZERO);

  private static final BigDecimal HALF = new BigDecimal("0.5");

  /** Makes equal points equal, however they were written. */
  public PlanePoint {
    x = plain(x);
    y = plain(y);
  }

  public static PlanePoint of(BigInteger x, BigInteger y) {
    return new PlanePoint(new BigDecimal(x), new BigDecimal(y));
  }

  /** Returns a view's centre, with as many decimal places as it takes to tell pixels apart. */
  public static PlanePoint centreOf(Camera camera) {
    double pixelX = camera.width() / 2.0;
    double pixelY = camera.height() / 2.0;
    BigInteger column = camera.cellX(pixelX);
    BigInteger row = camera.cellY(pixelY);
    if (camera.scaleLog2() <= -2) {
      return of(column, row);
    }
    double cellPixels = Math.pow(2, camera.scaleLog2());
    int places = (int) Math.ceil(Math.log10(4 * cellPixels));
    return of(column, row)
        .plus(
            new PlanePoint(
                rounded((pixelX - camera.pixelX(column)) / cellPixels, places),
                rounded((pixelY - camera.pixelY(row)) / cellPixels, places)));
  }

  public PlanePoint plus(PlanePoint other) {
    return new PlanePoint(x.add(other.x), y.add(other.y));
  }

  public PlanePoint minus(PlanePoint other) {
    return new PlanePoint(x.subtract(other.x), y.subtract(other.y));
  }

  /** Returns the middle of the cell that has this corner. */
  public PlanePoint middleOfCell() {
    return new PlanePoint(x.add(HALF), y.add(HALF));
  }

  public double pixelX(Camera camera) {
    return camera.pixelX(floor(x)) + pixelsBeyondCell(x, camera);
  }

  public double pixelY(Camera camera) {
    return camera.pixelY(floor(y)) + pixelsBeyondCell(y, camera);
  }

  /** Returns a camera of the same size and scale, with this point at its centre. */
  public Camera centre(Camera camera) {
    return Camera.of(camera.width(), camera.height())
        .translated(floor(x), floor(y))
        .panned(-rest(x), -rest(y))
        .withScaleLog2(camera.scaleLog2());
  }

  /**
   * Drops the zeros after the point. Those before it stay, since a long row of them is slow to
   * drop.
   */
  static BigDecimal plain(BigDecimal number) {
    if (number.scale() == 0) {
      return number;
    }
    BigDecimal rest = number.subtract(number.setScale(0, RoundingMode.FLOOR));
    return number.setScale(rest.stripTrailingZeros().scale());
  }

  private static double pixelsBeyondCell(BigDecimal number, Camera camera) {
    return number.scale() == 0 ? 0 : rest(number) * Math.pow(2, camera.scaleLog2());
  }

  private static BigInteger floor(BigDecimal number) {
    return number.setScale(0, RoundingMode.FLOOR).toBigInteger();
  }

  private static double rest(BigDecimal number) {
    return number.subtract(number.setScale(0, RoundingMode.FLOOR)).doubleValue();
  }

  private static BigDecimal rounded(double number, int places) {
    return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_EVEN);
  }
}
