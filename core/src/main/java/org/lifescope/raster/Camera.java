package org.lifescope.raster;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Limits;

/**
 * An immutable view of the plane through a rectangle of pixels, counted from its top-left corner.
 *
 * <p>The centre is a whole cell plus a fraction, and only offsets from it become doubles, so a
 * camera is as steady anywhere within {@link Limits} as at the origin.
 */
public final class Camera {
  /** The closest zoom: 1,024 pixels a cell. */
  public static final double MAX_SCALE_LOG2 = 10;

  /** The farthest zoom, at which the whole plane is 32 pixels across. */
  public static final double MIN_SCALE_LOG2 = 4 - Limits.MAX_LOG2;

  private static final int FRACTION_BITS = 32;
  private static final int MANTISSA_BITS = 52;
  private static final BigInteger HALF_CELL = ONE.shiftLeft(FRACTION_BITS - 1);
  private static final BigInteger MAX_COORDINATE = ONE.shiftLeft(Limits.MAX_LOG2 + FRACTION_BITS);
  private static final double MAX_OFFSET_PIXELS = 1e9;
  private static final double ROUNDING_ERROR = 1e-9;
  private static final double HALF_PIXEL_TOLERANCE = 1e-6;
  private static final double FITTED_FRACTION = 0.9;
  private static final double MAX_FITTED_SCALE_LOG2 = 5;

  // The centre, in fixed point: a cell is 2^FRACTION_BITS units.
  private final BigInteger x;
  private final BigInteger y;
  private final double scaleLog2;
  private final int width;
  private final int height;

  private Camera(BigInteger x, BigInteger y, double scaleLog2, int width, int height) {
    if (width < 1 || height < 1 || Double.isNaN(scaleLog2)) {
      throw new IllegalArgumentException(
          "a camera cannot be " + width + " by " + height + " at scale 2^" + scaleLog2);
    }
    this.x = x.min(MAX_COORDINATE).max(MAX_COORDINATE.negate());
    this.y = y.min(MAX_COORDINATE).max(MAX_COORDINATE.negate());
    this.scaleLog2 = withoutRoundingError(clamp(scaleLog2, MIN_SCALE_LOG2, MAX_SCALE_LOG2));
    this.width = width;
    this.height = height;
  }

  /** Returns a camera centred on the top-left corner of the cell (0, 0), at one pixel a cell. */
  public static Camera of(int width, int height) {
    return new Camera(ZERO, ZERO, 0, width, height);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Returns the log2 of a cell's side in pixels: negative when cells are smaller than pixels. */
  public double scaleLog2() {
    return scaleLog2;
  }

  public Camera resized(int width, int height) {
    return new Camera(x, y, scaleLog2, width, height);
  }

  /** Zooms about the centre. */
  public Camera withScaleLog2(double scaleLog2) {
    return new Camera(x, y, scaleLog2, width, height);
  }

  /** Zooms in by a factor of 2^{@code log2}, keeping what is under a pixel in its place. */
  public Camera zoomedAt(double pixelX, double pixelY, double log2) {
    double dx = pixelX - width / 2.0;
    double dy = pixelY - height / 2.0;
    return panned(-dx, -dy).withScaleLog2(scaleLog2 + log2).panned(dx, dy);
  }

  /** Drags the picture right and down by some pixels. */
  public Camera panned(double dx, double dy) {
    return centredAt(x.subtract(toFixedPoint(dx)), y.subtract(toFixedPoint(dy)));
  }

  /** Moves the centre by whole cells. */
  public Camera translated(BigInteger dx, BigInteger dy) {
    return centredAt(x.add(dx.shiftLeft(FRACTION_BITS)), y.add(dy.shiftLeft(FRACTION_BITS)));
  }

  /** Puts the middle of a cell at the centre. */
  public Camera centredOn(BigInteger cellX, BigInteger cellY) {
    return centredAt(HALF_CELL, HALF_CELL).translated(cellX, cellY);
  }

  /** Shows the whole box with a margin, at no more than 32 pixels a cell. */
  public Camera fitted(Box box) {
    double across = log2(width * FITTED_FRACTION) - log2(box.width().max(ONE));
    double down = log2(height * FITTED_FRACTION) - log2(box.height().max(ONE));
    return new Camera(
        middle(box.left(), box.width()),
        middle(box.top(), box.height()),
        Math.min(MAX_FITTED_SCALE_LOG2, Math.min(across, down)),
        width,
        height);
  }

  /**
   * Returns a camera on the way to {@code target}, of this one's size. The scale changes evenly,
   * and the point that has the same pixel at both ends keeps it throughout.
   *
   * @param share how far to go, from 0 to 1
   */
  public Camera towards(Camera target, double share) {
    double zoom = target.scaleLog2 - scaleLog2;
    if (zoom < 0) {
      return target.towards(this, 1 - share).resized(width, height);
    }
    // Measured back from the closer view, the offset shrinks with the view, and so does its error.
    double remaining =
        zoom < ROUNDING_ERROR
            ? 1 - share
            : Math.expm1((share - 1) * zoom * Math.log(2)) / Math.expm1(-zoom * Math.log(2));
    return new Camera(
        target.x.add(times(x.subtract(target.x), remaining, -share * zoom)),
        target.y.add(times(y.subtract(target.y), remaining, -share * zoom)),
        share == 1 ? target.scaleLog2 : scaleLog2 + share * zoom,
        width,
        height);
  }

  /**
   * Returns this camera moved by half a pixel at most, so that the edges of cells fall between
   * pixels, as a {@link Raster} draws them. Unless a cell is a whole number of pixels wide, it
   * returns this camera.
   */
  public Camera alignedToPixels() {
    if (scaleLog2 < 0 || withoutRoundingError(Math.pow(2, scaleLog2)) % 1 != 0) {
      return this;
    }
    double left = pixelX(x.shiftRight(FRACTION_BITS));
    double top = pixelY(y.shiftRight(FRACTION_BITS));
    return panned(nearestPixel(left) - left, nearestPixel(top) - top);
  }

  /** Returns the column under a pixel. */
  public BigInteger cellX(double pixelX) {
    return x.add(toFixedPoint(pixelX - width / 2.0)).shiftRight(FRACTION_BITS);
  }

  /** Returns the row under a pixel. */
  public BigInteger cellY(double pixelY) {
    return y.add(toFixedPoint(pixelY - height / 2.0)).shiftRight(FRACTION_BITS);
  }

  /** Returns where a column's left edge is on screen, kept within 10^9 pixels of the centre. */
  public double pixelX(BigInteger cellX) {
    return width / 2.0 + toPixels(cellX.shiftLeft(FRACTION_BITS).subtract(x));
  }

  /** Returns where a row's top edge is on screen, kept within 10^9 pixels of the centre. */
  public double pixelY(BigInteger cellY) {
    return height / 2.0 + toPixels(cellY.shiftLeft(FRACTION_BITS).subtract(y));
  }

  /** Returns the cells that are wholly or partly in view. */
  public Box visible() {
    return Box.spanning(cellX(0), cellY(0), cellX(width), cellY(height));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Camera camera
        && x.equals(camera.x)
        && y.equals(camera.y)
        && Double.compare(scaleLog2, camera.scaleLog2) == 0
        && width == camera.width
        && height == camera.height;
  }

  @Override
  public int hashCode() {
    return Objects.hash(x, y, scaleLog2, width, height);
  }

  @Override
  public String toString() {
    return visible() + " at 2^" + scaleLog2 + " pixels a cell";
  }

  private Camera centredAt(BigInteger x, BigInteger y) {
    return new Camera(x, y, scaleLog2, width, height);
  }

  private BigInteger toFixedPoint(double pixels) {
    return times(ONE, pixels, FRACTION_BITS - scaleLog2);
  }

  private double toPixels(BigInteger distance) {
    int dropped = Math.max(0, distance.bitLength() - MANTISSA_BITS);
    double log2 = Math.min(Long.SIZE, dropped - FRACTION_BITS + scaleLog2);
    double pixels = distance.shiftRight(dropped).doubleValue() * Math.pow(2, log2);
    return clamp(pixels, -MAX_OFFSET_PIXELS, MAX_OFFSET_PIXELS);
  }

  /** Returns value * factor * 2^log2, rounded towards zero so that a move can be undone exactly. */
  private static BigInteger times(BigInteger value, double factor, double log2) {
    int whole = (int) Math.floor(log2);
    double scaled = factor * Math.pow(2, log2 - whole);
    int mantissaShift = MANTISSA_BITS - Math.getExponent(scaled);
    BigInteger product =
        value.multiply(BigInteger.valueOf((long) Math.scalb(scaled, mantissaShift)));
    BigInteger size = product.abs().shiftLeft(whole - mantissaShift);
    return product.signum() < 0 ? size.negate() : size;
  }

  private static BigInteger middle(BigInteger start, BigInteger length) {
    return start.shiftLeft(1).add(length).shiftLeft(FRACTION_BITS - 1);
  }

  /** Returns the whole number that a sum of zooms or a logarithm has narrowly missed, if any. */
  static double withoutRoundingError(double value) {
    double whole = (double) Math.round(value);
    return Math.abs(value - whole) < ROUNDING_ERROR ? whole : value;
  }

  /** Rounds a half up, even one that the camera's own precision has left just short. */
  static double nearestPixel(double position) {
    return Math.floor(position + 0.5 + HALF_PIXEL_TOLERANCE);
  }

  private static double clamp(double value, double min, double max) {
    return Math.max(min, Math.min(max, value));
  }

  private static double log2(BigInteger value) {
    int dropped = Math.max(0, value.bitLength() - MANTISSA_BITS);
    return dropped + log2(value.shiftRight(dropped).doubleValue());
  }

  private static double log2(double value) {
    return Math.log(value) / Math.log(2);
  }
}
