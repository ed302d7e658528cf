package org.lifescope.format.common;

import org.lifescope.format.io.FileLimits;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.pattern.tree.RowWalk;
import org.lifescope.pattern.tree.TreePattern;

/** The base of a writer that goes run by run, from the top-left corner of the bounding box. */
public abstract class RunWriter implements RowWalk.RunVisitor {
  private long left;
  private long column;
  private long row;

  /** Ends this row and {@code count - 1} empty ones. */
  protected abstract void endRows(long count);

  protected abstract void writeRun(int state, long count);

  protected final void writeRuns(Pattern pattern) {
    Box box = pattern.bounds();
    FileLimits.checkWritable(box.width().max(box.height()), RowCursor.MAX_SIDE, "cells across");
    Position anchor = Positions.anchorOf(new Position(box.left(), box.top()));
    Pattern near = pattern.translate(anchor.x().negate(), anchor.y().negate());
    left = box.left().subtract(anchor.x()).longValueExact();
    row = box.top().subtract(anchor.y()).longValueExact();
    column = left;
    RowWalk.forEachRun(TreePattern.rootOf(near), this);
  }

  @Override
  public final void visit(long x, long y, long length, int state) {
    if (y > row) {
      endRows(y - row);
      row = y;
      column = left;
    }
    if (x > column) {
      writeRun(0, x - column);
    }
    writeRun(state, length);
    column = x + length;
  }
}
