package org.lifescope.format;

import java.math.BigInteger;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/**
 * What to add to the coordinates in a file's LifeViewer script to get those of the plane. Labels
 * count from the file's corner and the camera from its middle, so both depend on how the file was
 * written.
 */
public record ScriptOrigin(
    BigInteger labelX, BigInteger labelY, BigInteger cameraX, BigInteger cameraY) {
  /** The origin in a format that is not written in rows, such as macrocell. */
  public static final ScriptOrigin PLANE =
      new ScriptOrigin(BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO);

  /** Returns the origin that a file has once {@link PatternFiles#write} has written it. */
  public static ScriptOrigin whenWritten(Universe universe, Format format) {
    Box box = universe.pattern().bounds();
    BigInteger halfWidth = box.width().shiftRight(1);
    BigInteger halfHeight = box.height().shiftRight(1);
    if (format == Format.PLAINTEXT) {
      return new ScriptOrigin(
          box.left(), box.top(), box.left().add(halfWidth), box.top().add(halfHeight));
    }
    return format == Format.RLE && !universe.rule().grid().isBounded()
        ? new ScriptOrigin(BigInteger.ZERO, BigInteger.ZERO, halfWidth, halfHeight)
        : PLANE;
  }
}
