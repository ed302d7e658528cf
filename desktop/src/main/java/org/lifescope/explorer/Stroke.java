package org.lifescope.explorer;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.history.Timeline.Action;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;

/** One drag of the pencil, undone as one. It erases if it began on a live cell. */
public final class Stroke {
  /** A longer line can only come from the camera leaping in mid-stroke, so the pencil lifts. */
  private static final BigInteger LONGEST_LINE = BigInteger.valueOf(1 << 16);

  private final Workspace space;
  private final Action action = new Action("drawing");

  private BigInteger lastX;
  private BigInteger lastY;
  private @Nullable Boolean erasing;

  Stroke(Workspace space, BigInteger x, BigInteger y) {
    this.space = space;
    this.lastX = x;
    this.lastY = y;
  }

  /** Draws on to a cell, leaving no gap. */
  public void lineTo(BigInteger x, BigInteger y) {
    space.worker.submit(() -> draw(x, y));
  }

  private void draw(BigInteger x, BigInteger y) {
    Pattern cells = space.now().pattern();
    if (erasing == null) {
      erasing = cells.state(x, y) != 0;
    }
    BigInteger dx = lastX.subtract(x);
    BigInteger dy = lastY.subtract(y);
    boolean leap = dx.abs().max(dy.abs()).compareTo(LONGEST_LINE) > 0;
    Pattern line = (leap ? line(0, 0) : line(dx.intValue(), dy.intValue())).translate(x, y);
    space.edit(action, erasing ? cells.minus(line) : cells.union(line));
    lastX = x;
    lastY = y;
  }

  /** Returns the cells from (0, 0) to (dx, dy). */
  private static Pattern line(int dx, int dy) {
    PatternBuilder line = Pattern.builder().add(0, 0);
    int length = Math.max(Math.abs(dx), Math.abs(dy));
    for (int i = 1; i <= length; i++) {
      line.add(Math.round((double) dx * i / length), Math.round((double) dy * i / length));
    }
    return line.build();
  }
}
