package org.lifescope.format.plaintext;

import org.lifescope.format.Description;
import org.lifescope.format.common.DescriptionWriter;
import org.lifescope.format.common.FileRule;
import org.lifescope.format.common.RunWriter;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.TextWriter;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/** Writes .cells. It has no place for a rule, position or generation, so those go in comments. */
final class PlaintextWriter extends RunWriter {
  private final TextWriter out;

  private PlaintextWriter(TextWriter out) {
    this.out = out;
  }

  static void write(Universe universe, Description description, TextWriter out) {
    Box box = universe.pattern().bounds();
    FileLimits.checkWritable(
        box.width().multiply(box.height()),
        FileLimits.PLAINTEXT_AREA,
        "cells, live and dead, for plaintext");
    // The blank after the mark keeps a comment from being read as a label.
    new DescriptionWriter("!Name: ", "!Author: ", "! ").write(description, out);
    if (!FileRule.mayBeOmitted(universe.rule(), description)) {
      out.line("!Rule: " + universe.rule());
    }
    if (universe.generation().signum() != 0) {
      out.line("!Generation: " + universe.generation());
    }
    if (box.left().signum() != 0 || box.top().signum() != 0) {
      out.line("!Position: " + box.left() + " " + box.top());
    }
    new PlaintextWriter(out).writeRuns(universe.pattern());
    out.line(box.isEmpty() ? "." : "");
  }

  @Override
  protected void endRows(long count) {
    out.symbol('\n');
    for (long i = 1; i < count; i++) {
      out.line(".");
    }
  }

  @Override
  protected void writeRun(int state, long count) {
    for (long i = 0; i < count; i++) {
      out.symbol(state == 0 ? '.' : 'O');
    }
  }
}
