package org.lifescope.format;

import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/** Writes .cells. It has no place for a rule, position or generation, so those go in comments. */
final class PlaintextWriter extends Runs {
  private final Output out;

  private PlaintextWriter(Output out) {
    this.out = out;
  }

  static void write(Universe universe, Description description, Output out) {
    Box box = universe.pattern().bounds();
    FileLimits.checkWritable(
        box.width().multiply(box.height()),
        FileLimits.PLAINTEXT_AREA,
        "cells, live and dead, for plaintext");
    // The blank after the mark keeps a comment from being read as a label.
    out.describe(description, "!Name: ", "!Author: ", "! ");
    if (!FileRule.goesWithoutSaying(universe.rule(), description)) {
      out.line("!Rule: " + universe.rule());
    }
    if (universe.generation().signum() != 0) {
      out.line("!Generation: " + universe.generation());
    }
    if (box.left().signum() != 0 || box.top().signum() != 0) {
      out.line("!Position: " + box.left() + " " + box.top());
    }
    new PlaintextWriter(out).walk(universe.pattern());
    out.line(box.isEmpty() ? "." : "");
  }

  @Override
  void endRows(long count) {
    out.symbol('\n');
    for (long i = 1; i < count; i++) {
      out.line(".");
    }
  }

  @Override
  void cells(boolean alive, long count) {
    for (long i = 0; i < count; i++) {
      out.symbol(alive ? 'O' : '.');
    }
  }
}
