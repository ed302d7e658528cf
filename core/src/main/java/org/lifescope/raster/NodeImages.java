package org.lifescope.raster;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/**
 * Images of nodes, 32 texels on a side. Nodes are canonical, so one image serves every copy of a
 * node, in this frame and in later ones.
 */
final class NodeImages {
  static final int SIDE_LOG2 = 5;
  static final int SIDE = 1 << SIDE_LOG2;

  /** Enough for a 4K screen, in 12 MB. */
  private static final int MAX_IMAGES = 12_000;

  // The shade rises with the log2 of the density, from the first of these to the second.
  private static final double FAINTEST_LOG2 = -11;
  private static final double BRIGHTEST_LOG2 = -1;

  /** A density's exponent and first three bits of mantissa index the table of shades. */
  private static final int IGNORED_BITS = 20;

  private static final byte[] SHADES = shades();
  private static final byte[] SHADES_BY_64TH = shadesBy64th();

  private final Cache<Node, byte[]> images =
      Caffeine.newBuilder().weakKeys().maximumSize(MAX_IMAGES).executor(Runnable::run).build();

  /** Returns the rows of a node's image, one after another. */
  byte[] of(Node node) {
    byte[] image = images.getIfPresent(node);
    if (image == null) {
      image = new byte[SIDE * SIDE];
      draw(node, image, 0, SIDE);
      images.put(node, image);
    }
    return image;
  }

  /** Returns the shade of a texel that is not empty, even if its density has rounded to 0. */
  static byte shade(float density) {
    return SHADES[Float.floatToRawIntBits(density) >>> IGNORED_BITS];
  }

  private static void draw(Node node, byte[] image, int start, int side) {
    if (node.isEmpty()) {
      return;
    }
    if (side == 1) {
      image[start] = shade(node.density());
    } else if (node instanceof Branch branch) {
      int half = side / 2;
      draw(branch.nw(), image, start, half);
      draw(branch.ne(), image, start + half, half);
      draw(branch.sw(), image, start + half * SIDE, half);
      draw(branch.se(), image, start + half * SIDE + half, half);
    } else if (side == Leaf.SIDE) {
      drawCells((Leaf) node, image, start);
    } else {
      drawBlocks((Leaf) node, image, start, side);
    }
  }

  private static void drawCells(Leaf leaf, byte[] image, int start) {
    for (int y = 0; y < Leaf.SIDE; y++) {
      for (int cells = leaf.row(y); cells != 0; cells &= cells - 1) {
        image[start + y * SIDE + Integer.numberOfTrailingZeros(cells)] = (byte) Raster.BRIGHTEST;
      }
    }
  }

  /**
   * Draws a leaf with a texel for each block of 2x2, 4x4 or 8x8 cells. A word holds four rows of 16
   * cells, so a block is counted by masking one word, or two for the largest.
   */
  private static void drawBlocks(Leaf leaf, byte[] image, int start, int side) {
    int blockSide = Leaf.SIDE / side;
    long mask = blockMask(blockSide);
    int sixtyFourths = 64 / (blockSide * blockSide);
    for (int row = 0; row < side; row++) {
      int y = row * blockSide;
      long upper = leaf.word(y / 4) >>> (Leaf.SIDE * (y % 4));
      long lower = blockSide == 8 ? leaf.word(y / 4 + 1) : 0;
      for (int column = 0; column < side && (upper | lower) != 0; column++) {
        long block = mask << (column * blockSide);
        int count = Long.bitCount(upper & block) + Long.bitCount(lower & block);
        image[start + row * SIDE + column] = SHADES_BY_64TH[count * sixtyFourths];
      }
    }
  }

  /** Returns the bits of one word that belong to a leaf's top-left block of 2x2, 4x4 or 8x8. */
  static long blockMask(int blockSide) {
    return ((1L << blockSide) - 1) * (blockSide == 2 ? 0x1_0001L : 0x1_0001_0001_0001L);
  }

  private static byte[] shadesBy64th() {
    byte[] shades = new byte[65];
    for (int count = 1; count < shades.length; count++) {
      shades[count] = shade(count / 64f);
    }
    return shades;
  }

  private static byte[] shades() {
    byte[] shades = new byte[(Float.floatToRawIntBits(1) >>> IGNORED_BITS) + 1];
    for (int i = 0; i < shades.length; i++) {
      double log2 = Math.log(Float.intBitsToFloat(i << IGNORED_BITS)) / Math.log(2);
      double share = (log2 - FAINTEST_LOG2) / (BRIGHTEST_LOG2 - FAINTEST_LOG2);
      double above = Math.max(0, Math.min(1, share)) * (Raster.BRIGHTEST - Raster.FAINTEST);
      shades[i] = (byte) (Raster.FAINTEST + Math.round(above));
    }
    return shades;
  }
}
