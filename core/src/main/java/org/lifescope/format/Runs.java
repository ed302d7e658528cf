package org.lifescope.format;

import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.RowWalk;
import org.lifescope.pattern.tree.TreePattern;

/** Hands a pattern's rows to a writer, from the top-left corner of its bounds. */
abstract class Runs implements RowWalk.RunVisitor {
  private long left;
  private long column;
  private long row;

  /** Ends this row and {@code count - 1} empty ones. */
  abstract void endRows(long count);

  abstract void cells(boolean alive, long count);

  final void walk(Pattern pattern) {
    Box box = pattern.bounds();
    FileLimits.checkWritable(
        box.width().max(box.height()), 1L << FileLimits.FLAT_SIDE_LOG2, "cells across");
    Corner anchor = new Corner(box.left(), box.top()).anchor();
    Pattern near = pattern.translate(anchor.x().negate(), anchor.y().negate());
    left = box.left().subtract(anchor.x()).longValueExact();
    row = box.top().subtract(anchor.y()).longValueExact();
    column = left;
    RowWalk.forEachRun(TreePattern.rootOf(near), this);
  }

  @Override
  public final void visit(long x, long y, long length) {
    if (y > row) {
      endRows(y - row);
      row = y;
      column = left;
    }
    if (x > column) {
      cells(false, x - column);
    }
    cells(true, length);
    column = x + length;
  }
}
