package org.lifescope.format.macrocell;

import org.lifescope.pattern.tree.Leaf;

/** Macrocell's 8x8 squares, each in a long with the cell (x, y) in bit {@code 8 * y + x}. */
final class Bitmap8x8 {
  static final int LEVEL = 3;
  static final int SIDE = 1 << LEVEL;

  private Bitmap8x8() {}

  /** Writes the words of one plane of a leaf, from an index on. */
  static void join(long nw, long ne, long sw, long se, long[] words, int from) {
    words[from] = word(nw, ne);
    words[from + 1] = word(nw >>> 32, ne >>> 32);
    words[from + 2] = word(sw, se);
    words[from + 3] = word(sw >>> 32, se >>> 32);
  }

  static long quadrant(Leaf leaf, boolean east, boolean south) {
    long bitmap = 0;
    for (int y = 0; y < SIDE; y++) {
      long row = leaf.row(south ? SIDE + y : y) >> (east ? SIDE : 0) & 0xFF;
      bitmap |= row << (SIDE * y);
    }
    return bitmap;
  }

  /** Lays the first four rows of two bitmaps side by side. */
  private static long word(long west, long east) {
    return spread(west) | spread(east) << SIDE;
  }

  /** Moves each of the four low bytes into a 16-bit row of its own. */
  private static long spread(long rows) {
    long pairs = (rows & 0xFFFFL) | (rows & 0xFFFF0000L) << 16;
    return (pairs | pairs << SIDE) & 0x00FF00FF00FF00FFL;
  }
}
