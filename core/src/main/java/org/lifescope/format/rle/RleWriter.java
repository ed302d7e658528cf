package org.lifescope.format.rle;

import org.lifescope.format.common.DescriptionWriter;
import org.lifescope.format.common.FileContent;
import org.lifescope.format.common.FileContent.RuleCopy;
import org.lifescope.format.common.RunWriter;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.TextWriter;
import org.lifescope.format.rules.AttachedRules;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/** Writes run-length encoding, with Golly's extension for position and generation. */
final class RleWriter extends RunWriter {
  private static final int LINE_LENGTH = 70;
  private static final char NO_PREFIX = 0;

  private final TextWriter out;
  private final boolean usesLetters;
  private int lineLength;

  private RleWriter(TextWriter out, boolean usesLetters) {
    this.usesLetters = usesLetters;
    this.out = out;
  }

  static void write(FileContent content, TextWriter out) {
    Universe universe = content.universe();
    FileLimits.checkWritable(
        universe.pattern().population(), FileLimits.RLE_CELLS, "live cells for RLE");
    Box box = universe.pattern().bounds();
    String generation = universe.generation().signum() == 0 ? "" : " Gen=" + universe.generation();
    // Golly heeds this line only if it is the first.
    out.line("#CXRLE Pos=" + box.left() + "," + box.top() + generation);
    DescriptionWriter.HASH_LINES.write(content.description(), out);
    if (content.ruleCopy() == RuleCopy.IN_COMMENTS) {
      AttachedRules.writeMarked(universe.rule(), out);
    }
    out.line("x = " + box.width() + ", y = " + box.height() + ", rule = " + universe.rule());
    RleWriter writer =
        new RleWriter(
            out, Math.max(universe.rule().states() - 1, universe.pattern().highestState()) > 1);
    writer.writeRuns(universe.pattern());
    writer.writeItem(1, NO_PREFIX, '!');
    out.symbol('\n');
    if (content.ruleCopy() == RuleCopy.AFTER_PATTERN) {
      AttachedRules.writePlain(universe.rule(), out);
    }
  }

  @Override
  protected void endRows(long count) {
    writeItem(count, NO_PREFIX, '$');
  }

  @Override
  protected void writeRun(int state, long count) {
    if (!usesLetters) {
      writeItem(count, NO_PREFIX, state == 0 ? 'b' : 'o');
    } else if (state == 0) {
      writeItem(count, NO_PREFIX, '.');
    } else {
      int rounds = (state - 1) / RunDecoder.LETTERS;
      writeItem(
          count,
          rounds == 0 ? NO_PREFIX : (char) ('p' + rounds - 1),
          (char) ('A' + (state - 1) % RunDecoder.LETTERS));
    }
  }

  private void writeItem(long count, char prefix, char symbol) {
    int length = (count == 1 ? 0 : TextWriter.digits(count)) + (prefix == NO_PREFIX ? 1 : 2);
    if (lineLength + length > LINE_LENGTH) {
      out.symbol('\n');
      lineLength = 0;
    }
    if (count > 1) {
      out.number(count);
    }
    if (prefix != NO_PREFIX) {
      out.symbol(prefix);
    }
    out.symbol(symbol);
    lineLength += length;
  }
}
