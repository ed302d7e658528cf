package org.lifescope.raster;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * A reusable grid of texels that covers a camera's view, each shaded by the log of its density.
 *
 * <p>A texel is one cell or, zoomed out, the least square of 2^n cells that fills a pixel. Texels
 * are fixed to the plane and not to the screen, so a picture that is filtered by area does not
 * shimmer as the camera moves. When a texel is a whole number of pixels across, the grid lies on
 * the nearest edges of pixels, so that each texel is exactly its own pixels.
 *
 * <p>A drawing takes time in proportion to the view, whatever the pattern, and an interrupt does
 * not end it. Not safe for use by several threads.
 */
public final class Raster {
  /** The shade of a texel with a live cell, however large it is. An empty one has shade 0. */
  public static final int FAINTEST = 112;

  /** The shade of a texel that is at least half alive. */
  public static final int BRIGHTEST = 255;

  private final NodeImages images = new NodeImages();

  private byte[] shades = new byte[0];
  private @Nullable ColourImages colourImages;
  private int[] colours = {};
  private int columns;
  private int rows;
  private int level; // A texel is a square of 2^level cells on a side.
  private double texelPixels = 1;
  private double left;
  private double top;

  // Counted in texels from the centre of a root, which is the top-left corner of the cell (0, 1).
  private BigInteger firstColumn = ZERO;
  private BigInteger firstRow = ZERO;

  /** Creates a raster with no texels. */
  public Raster() {}

  /** Replaces the picture. It allocates a new grid only when the view needs a larger one. */
  public void draw(Pattern pattern, Camera camera) {
    colourImages = null;
    colours = new int[0];
    drawTexels(pattern, camera);
  }

  /**
   * Replaces the picture, and gives it {@link #colours} as well as shades. From afar, the first
   * drawing of a part of a pattern also visits each of its distinct nodes.
   */
  public void draw(Pattern pattern, Camera camera, StateColours stateColours) {
    if (colourImages == null || !colourImages.colours.equals(stateColours)) {
      colourImages = new ColourImages(stateColours);
    }
    drawTexels(pattern, camera);
  }

  private void drawTexels(Pattern pattern, Camera camera) {
    layOutGrid(camera);
    Branch root = TreePattern.rootOf(pattern);
    if (root.level() <= level) {
      drawTinyRoot(root);
    } else {
      drawRoot(root.paddedTo(level + NodeImages.SIDE_LOG2 + 1));
    }
  }

  /** Returns the number of texels in a row, which is a multiple of 4. */
  public int columns() {
    return columns;
  }

  public int rows() {
    return rows;
  }

  /** Returns the side of a texel in pixels, which is at least 1. */
  public double texelPixels() {
    return texelPixels;
  }

  /** Tells whether every pixel lies within one texel, so that drawing needs no filter. */
  public boolean isAlignedToPixels() {
    return texelPixels % 1 == 0;
  }

  /** Returns where the grid's left edge is on screen: at or before pixel 0. */
  public double left() {
    return left;
  }

  /** Returns where the grid's top edge is on screen: at or before pixel 0. */
  public double top() {
    return top;
  }

  /** Returns 0, or a shade from {@link #FAINTEST} to {@link #BRIGHTEST}. */
  public int shade(int column, int row) {
    return shades[row * columns + column] & 0xFF;
  }

  /** Returns the shades row by row from the top, as a view that the next drawing overwrites. */
  public ByteBuffer shades() {
    return ByteBuffer.wrap(shades, 0, columns * rows).asReadOnlyBuffer();
  }

  /**
   * Returns the colours of a picture that has them, laid out as the {@link #shades} are. Each is
   * 0xRRGGBBAA, already multiplied by its opacity, so an empty texel is 0.
   */
  public IntBuffer colours() {
    return IntBuffer.wrap(colours, 0, colourImages == null ? 0 : columns * rows).asReadOnlyBuffer();
  }

  /** Lays an empty grid of whole images over the view, with a pixel to spare on each side. */
  private void layOutGrid(Camera camera) {
    level = (int) Math.max(0, Math.ceil(-camera.scaleLog2()));
    texelPixels = Camera.withoutRoundingError(Math.pow(2, level + camera.scaleLog2()));
    firstColumn = imageStart(camera.cellX(-1));
    firstRow = imageStart(camera.cellY(-1).subtract(ONE));
    left = camera.pixelX(firstColumn.shiftLeft(level));
    top = camera.pixelY(firstRow.shiftLeft(level).add(ONE));
    if (isAlignedToPixels()) {
      left = Camera.nearestPixel(left);
      top = Camera.nearestPixel(top);
    }
    columns = texelsInWholeImages(camera.width() + 1 - left);
    rows = texelsInWholeImages(camera.height() + 1 - top);
    if (shades.length < columns * rows) {
      shades = new byte[(columns + NodeImages.SIDE) * (rows + NodeImages.SIDE)];
    } else {
      Arrays.fill(shades, 0, columns * rows, (byte) 0);
    }
    if (colourImages != null && colours.length < shades.length) {
      colours = new int[shades.length];
    } else if (colourImages != null) {
      Arrays.fill(colours, 0, columns * rows, 0);
    }
  }

  private BigInteger imageStart(BigInteger cell) {
    return cell.shiftRight(level + NodeImages.SIDE_LOG2).shiftLeft(NodeImages.SIDE_LOG2);
  }

  private int texelsInWholeImages(double pixels) {
    return (int) Math.ceil(pixels / texelPixels / NodeImages.SIDE) * NodeImages.SIDE;
  }

  /** Draws a root whose quadrants are each smaller than a texel. */
  private void drawTinyRoot(Branch root) {
    for (int i = 0; i < 4; i++) {
      Node quadrant = root.quadrant(i % 2 == 1, i >= 2);
      int column = toInt(BigInteger.valueOf(i % 2 - 1).subtract(firstColumn));
      int row = toInt(BigInteger.valueOf(i / 2 - 1).subtract(firstRow));
      if (!quadrant.isEmpty() && overlaps(column, row, 1)) {
        float density = Math.scalb(quadrant.density(), 2 * (quadrant.level() - level));
        shades[row * columns + column] = NodeImages.shade(density);
        if (colourImages != null) {
          colours[row * columns + column] = colourImages.texelOf(quadrant, density);
        }
      }
    }
  }

  /** Starts from the 2x2 nodes that cover the grid, so the recursion is shallow and uses ints. */
  private void drawRoot(Branch root) {
    int gridLog2 = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(columns, rows));
    boolean rootIsSmall = root.level() - 1 - level <= gridLog2;
    int sideLog2 = rootIsSmall ? root.level() - 1 - level : gridLog2;
    BigInteger west = rootIsSmall ? ONE.negate() : firstColumn.shiftRight(sideLog2);
    BigInteger north = rootIsSmall ? ONE.negate() : firstRow.shiftRight(sideLog2);
    for (int i = 0; i < 4; i++) {
      BigInteger column = west.add(BigInteger.valueOf(i % 2));
      BigInteger row = north.add(BigInteger.valueOf(i / 2));
      drawNode(
          nodeAt(root, level + sideLog2, column, row),
          toInt(column.shiftLeft(sideLog2).subtract(firstColumn)),
          toInt(row.shiftLeft(sideLog2).subtract(firstRow)),
          1 << sideLog2);
    }
  }

  /** Returns a level's node by its column and row from the root's centre, or an empty leaf. */
  private static Node nodeAt(Branch root, int level, BigInteger column, BigInteger row) {
    int depth = root.level() - level;
    if (column.bitLength() >= depth || row.bitLength() >= depth) {
      return Node.empty(Leaf.LEVEL);
    }
    Node node = root.quadrant(column.signum() >= 0, row.signum() >= 0);
    for (int bit = depth - 2; bit >= 0 && !node.isEmpty(); bit--) {
      node = ((Branch) node).quadrant(column.testBit(bit), row.testBit(bit));
    }
    return node;
  }

  private void drawNode(Node node, int column, int row, int side) {
    if (node.isEmpty() || !overlaps(column, row, side)) {
      return;
    }
    if (side == NodeImages.SIDE) {
      copyImage(images.of(node), shades, column, row);
      if (colourImages != null) {
        copyImage(colourImages.of(node), colours, column, row);
      }
      return;
    }
    Branch branch = (Branch) node;
    int half = side / 2;
    drawNode(branch.nw(), column, row, half);
    drawNode(branch.ne(), column + half, row, half);
    drawNode(branch.sw(), column, row + half, half);
    drawNode(branch.se(), column + half, row + half, half);
  }

  /** Takes two arrays of one type. */
  private void copyImage(Object image, Object texels, int column, int row) {
    for (int y = 0; y < NodeImages.SIDE; y++) {
      System.arraycopy(
          image, y * NodeImages.SIDE, texels, (row + y) * columns + column, NodeImages.SIDE);
    }
  }

  private boolean overlaps(int column, int row, int side) {
    return column < columns && row < rows && column + side > 0 && row + side > 0;
  }

  /** Converts an offset in texels. One too large for an int becomes one that is off the grid. */
  private static int toInt(BigInteger offset) {
    return offset.bitLength() < Integer.SIZE - 2 ? offset.intValue() : Integer.MAX_VALUE / 2;
  }
}
