package org.lifescope.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.lifescope.pattern.Pattern;
import org.lifescope.testing.Cell;

/** One pattern in each format. */
final class Samples {
  static final Pattern CELLS = Cell.picture(".OO", "OO", ".O", "", "", "............OOO");

  static final String RUNS = "b2o$2o$bo3$12b3o!";
  static final String RLE = "#N Sample\nx = 15, y = 6, rule = B3/S23\nb2o$2o$\nbo3$12b3o!\n";
  static final String MACROCELL =
      "[M2] (test)\n#R B3/S23\n$$$$$$$.**$\n4 0 0 1 0\n**$.*$\n$$$$....***$\n4 3 4 0 0\n5 0 2 0 5\n";
  static final String ROWS = ".OO\nOO\n.O\n\n\n............OOO\n";
  static final String LIST = "1 0\n2 0\n0 1\n1 1\n1 2\n12 5\n13 5\n14 5\n";
  static final String BLOCKS = "#P 0 0\n.**\n**\n.*\n#P 12 5\n***\n";

  static final List<String> ALL =
      List.of(
          RLE,
          RUNS + "\n",
          MACROCELL,
          "!Name: Sample\n" + ROWS,
          ROWS,
          "! Sample\n.2O\n2O\n.O\n\n\n12.3O\n",
          "#Life 1.05\n#D Sample\n#N\n" + BLOCKS,
          "#Life 1.06\n" + LIST,
          "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .AA$AA$.A3$1\n#L 2.3A\n",
          "xq4_271zy8111\n");

  private Samples() {}

  static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(content);
    }
    return packed.toByteArray();
  }
}
