package org.lifescope.film.files;

import java.io.ByteArrayOutputStream;

/**
 * GIF's form of Lempel-Ziv-Welch compression: codes of up to 12 bits, lowest bit first, in blocks
 * of up to 255 bytes.
 */
final class Lzw {
  private static final int MAX_CODES = 1 << 12;
  private static final int BLOCK_BYTES = 255;

  private final ByteArrayOutputStream out;
  private final int indexBits;
  private final int clearCode;

  /** For a code and an index, the code of the string that is longer by that index, or 0. */
  private final short[] longer;

  /** For each code that has been added, its place in {@link #longer}. */
  private final int[] places = new int[MAX_CODES];

  private final byte[] block = new byte[BLOCK_BYTES];
  private int blockLength;
  private int nextCode;
  private int pending;
  private int pendingBits;

  private Lzw(int indexBits, ByteArrayOutputStream out) {
    this.out = out;
    this.indexBits = indexBits;
    clearCode = 1 << indexBits;
    nextCode = clearCode + 2;
    longer = new short[MAX_CODES << indexBits];
  }

  /** Writes the data of an image, which has at least one pixel. */
  static void write(byte[] indices, int indexBits, ByteArrayOutputStream out) {
    new Lzw(indexBits, out).compress(indices);
  }

  private void compress(byte[] indices) {
    out.write(indexBits);
    clear();
    int code = Byte.toUnsignedInt(indices[0]);
    for (int i = 1; i < indices.length; i++) {
      int index = Byte.toUnsignedInt(indices[i]);
      int place = code << indexBits | index;
      if (longer[place] != 0) {
        code = longer[place];
        continue;
      }
      writeCode(code);
      code = index;
      if (nextCode == MAX_CODES) {
        clear();
      } else {
        places[nextCode] = place;
        longer[place] = (short) nextCode++;
      }
    }
    writeCode(code);
    // The reader adds a string after the last code too, and may then expect one more bit.
    nextCode = Math.min(MAX_CODES, nextCode + 1);
    writeCode(clearCode + 1);
    if (pendingBits > 0) {
      writeByte(pending);
    }
    endBlock();
    out.write(0);
  }

  private void clear() {
    writeCode(clearCode);
    for (int code = clearCode + 2; code < nextCode; code++) {
      longer[places[code]] = 0;
    }
    nextCode = clearCode + 2;
  }

  private void writeCode(int code) {
    pending |= code << pendingBits;
    pendingBits += Integer.SIZE - Integer.numberOfLeadingZeros(nextCode - 1);
    for (; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE, pending >>>= Byte.SIZE) {
      writeByte(pending);
    }
  }

  private void writeByte(int value) {
    block[blockLength++] = (byte) value;
    if (blockLength == BLOCK_BYTES) {
      endBlock();
    }
  }

  private void endBlock() {
    if (blockLength > 0) {
      out.write(blockLength);
      out.write(block, 0, blockLength);
      blockLength = 0;
    }
  }
}
