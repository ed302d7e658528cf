package org.lifescope.picture;

import java.nio.ByteBuffer;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;

/** Brightens the texels around a lone object seen from afar, since one pixel is easy to miss. */
public final class Halos {
  /** Closer than this, a glider is large enough by itself. */
  private static final double AFAR_LOG2 = -1;

  /** A lone object has nothing within this many texels, but for the texels that touch it. */
  private static final int CLEARANCE = 7;

  private static final double SIDE_SHARE = 0.7;
  private static final double CORNER_SHARE = 0.35;

  private Halos() {}

  /** Fills a buffer with the shades that a raster has drawn for a camera, and their halos. */
  public static void copyWithHalos(Raster raster, Camera camera, ByteBuffer into) {
    into.clear().put(raster.shades()).flip();
    if (camera.scaleLog2() >= AFAR_LOG2) {
      return;
    }
    ByteBuffer shades = raster.shades();
    for (int row = 0; row < raster.rows(); row++) {
      for (int column = 0; column < raster.columns(); column += Integer.BYTES) {
        int four = shades.getInt(row * raster.columns() + column);
        for (int i = 0; mayHoldLoneObject(four) && i < Integer.BYTES; i++) {
          if (raster.shade(column + i, row) != 0 && isAlone(raster, column + i, row)) {
            addHalo(raster, column + i, row, into);
          }
        }
      }
    }
  }

  /** Passes quickly over four texels that are all empty, or lit at both ends. */
  private static boolean mayHoldLoneObject(int four) {
    return four != 0 && ((four & 0xFF) == 0 || four >>> 24 == 0);
  }

  private static boolean isAlone(Raster raster, int column, int row) {
    for (int ring = 2; ring <= CLEARANCE; ring++) {
      for (int along = -ring; along < ring; along++) {
        if (isLit(raster, column + along, row - ring)
            || isLit(raster, column + ring, row + along)
            || isLit(raster, column - along, row + ring)
            || isLit(raster, column - ring, row - along)) {
          return false;
        }
      }
    }
    return true;
  }

  private static void addHalo(Raster raster, int column, int row, ByteBuffer into) {
    for (int y = row - 1; y <= row + 1; y++) {
      for (int x = column - 1; x <= column + 1; x++) {
        double share = x == column || y == row ? SIDE_SHARE : CORNER_SHARE;
        int halo = (int) (share * raster.shade(column, row));
        int index = y * raster.columns() + x;
        if (holds(raster, x, y) && Byte.toUnsignedInt(into.get(index)) < halo) {
          into.put(index, (byte) halo);
        }
      }
    }
  }

  private static boolean isLit(Raster raster, int column, int row) {
    return holds(raster, column, row) && raster.shade(column, row) != 0;
  }

  private static boolean holds(Raster raster, int column, int row) {
    return column >= 0 && column < raster.columns() && row >= 0 && row < raster.rows();
  }
}
