package org.lifescope.format.rle;

import org.lifescope.format.Description;
import org.lifescope.format.common.DescriptionWriter;
import org.lifescope.format.common.RunWriter;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.TextWriter;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/** Writes run-length encoding, with Golly's extension for position and generation. */
final class RleWriter extends RunWriter {
  private static final int LINE_LENGTH = 70;

  private final TextWriter out;
  private int lineLength;

  private RleWriter(TextWriter out) {
    this.out = out;
  }

  static void write(Universe universe, Description description, TextWriter out) {
    FileLimits.checkWritable(
        universe.pattern().population(), FileLimits.RLE_CELLS, "live cells for RLE");
    Box box = universe.pattern().bounds();
    String generation = universe.generation().signum() == 0 ? "" : " Gen=" + universe.generation();
    // Golly heeds this line only if it is the first.
    out.line("#CXRLE Pos=" + box.left() + "," + box.top() + generation);
    DescriptionWriter.HASH_LINES.write(description, out);
    out.line("x = " + box.width() + ", y = " + box.height() + ", rule = " + universe.rule());
    RleWriter writer = new RleWriter(out);
    writer.writeRuns(universe.pattern());
    writer.writeItem(1, '!');
    out.symbol('\n');
  }

  @Override
  protected void endRows(long count) {
    writeItem(count, '$');
  }

  @Override
  protected void writeRun(boolean alive, long count) {
    writeItem(count, alive ? 'o' : 'b');
  }

  private void writeItem(long count, char symbol) {
    int length = count == 1 ? 1 : 1 + TextWriter.digits(count);
    if (lineLength + length > LINE_LENGTH) {
      out.symbol('\n');
      lineLength = 0;
    }
    if (count > 1) {
      out.number(count);
    }
    out.symbol(symbol);
    lineLength += length;
  }
}
