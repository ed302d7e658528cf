package org.lifescope.picture;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lifescope.overlay.Colours;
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

  /** Receives a texel of a halo, and the share that it gets of its lone texel. */
  @FunctionalInterface
  private interface HaloVisitor {
    void visit(int index, int loneIndex, double share);
  }

  /** Fills a buffer with the shades that a raster has drawn for a camera, and their halos. */
  public static void copyWithHalos(Raster raster, Camera camera, ByteBuffer into) {
    into.clear().put(raster.shades()).flip();
    ByteBuffer shades = raster.shades();
    forEachHaloTexel(
        raster,
        camera,
        (index, loneIndex, share) -> {
          int halo = (int) (share * Byte.toUnsignedInt(shades.get(loneIndex)));
          if (Byte.toUnsignedInt(into.get(index)) < halo) {
            into.put(index, (byte) halo);
          }
        });
  }

  /** Does the same with a raster's colours. */
  public static void copyWithHalos(Raster raster, Camera camera, IntBuffer into) {
    into.clear().put(raster.colours()).flip();
    IntBuffer colours = raster.colours();
    forEachHaloTexel(
        raster,
        camera,
        (index, loneIndex, share) -> {
          int lone = colours.get(loneIndex);
          int alpha = (int) (share * (lone & 0xFF));
          if ((into.get(index) & 0xFF) < alpha) {
            into.put(index, Colours.mix(0, lone >>> Byte.SIZE, share) << Byte.SIZE | alpha);
          }
        });
  }

  private static void forEachHaloTexel(Raster raster, Camera camera, HaloVisitor visitor) {
    if (camera.scaleLog2() >= AFAR_LOG2) {
      return;
    }
    ByteBuffer shades = raster.shades();
    for (int row = 0; row < raster.rows(); row++) {
      for (int column = 0; column < raster.columns(); column += Integer.BYTES) {
        int four = shades.getInt(row * raster.columns() + column);
        for (int i = 0; mayHoldLoneObject(four) && i < Integer.BYTES; i++) {
          if (raster.shade(column + i, row) != 0 && isAlone(raster, column + i, row)) {
            visitHalo(raster, column + i, row, visitor);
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

  private static void visitHalo(Raster raster, int column, int row, HaloVisitor visitor) {
    for (int y = row - 1; y <= row + 1; y++) {
      for (int x = column - 1; x <= column + 1; x++) {
        double share = x == column || y == row ? SIDE_SHARE : CORNER_SHARE;
        if (holds(raster, x, y)) {
          visitor.visit(y * raster.columns() + x, row * raster.columns() + column, share);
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
