package org.lifescope.format;

import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/** Writes run-length encoding, with Golly's extension for position and generation. */
final class RleWriter extends Runs {
  private static final int LINE_LENGTH = 70;

  private final Output out;
  private int lineLength;

  private RleWriter(Output out) {
    this.out = out;
  }

  static void write(Universe universe, Description description, Output out) {
    FileLimits.checkWritable(
        universe.pattern().population(), FileLimits.RLE_CELLS, "live cells for RLE");
    Box box = universe.pattern().bounds();
    String generation = universe.generation().signum() == 0 ? "" : " Gen=" + universe.generation();
    // Golly heeds this line only if it is the first.
    out.line("#CXRLE Pos=" + box.left() + "," + box.top() + generation);
    out.describe(description, "#N ", "#O ", "#C ");
    out.line("x = " + box.width() + ", y = " + box.height() + ", rule = " + universe.rule());
    RleWriter writer = new RleWriter(out);
    writer.walk(universe.pattern());
    writer.item(1, '!');
    out.symbol('\n');
  }

  @Override
  void endRows(long count) {
    item(count, '$');
  }

  @Override
  void cells(boolean alive, long count) {
    item(count, alive ? 'o' : 'b');
  }

  private void item(long count, char symbol) {
    int length = count == 1 ? 1 : 1 + Output.digits(count);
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
