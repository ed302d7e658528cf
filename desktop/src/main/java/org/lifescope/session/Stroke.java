package org.lifescope.session;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.session.Timeline.Action;

/** One drag of the pencil, undone as one. It erases if it began on a cell of its own state. */
public final class Stroke {
  /** A longer line can only come from a move of the camera, so it is not drawn. */
  private static final BigInteger LONGEST_LINE = BigInteger.valueOf(1 << 16);

  final Action action = new Action("drawing");

  private final int state;
  private BigInteger lastX;
  private BigInteger lastY;
  private @Nullable Boolean erasing;

  public Stroke(BigInteger x, BigInteger y, int state) {
    this.state = state;
    lastX = x;
    lastY = y;
  }

  /** Returns a pattern with the line from the last cell of the stroke to this one drawn on it. */
  Pattern drawnTo(BigInteger x, BigInteger y, Pattern cells) {
    if (erasing == null) {
      erasing = state == 0 || cells.state(x, y) == state;
    }
    BigInteger dx = lastX.subtract(x);
    BigInteger dy = lastY.subtract(y);
    boolean tooLong = dx.abs().max(dy.abs()).compareTo(LONGEST_LINE) > 0;
    Pattern line = (tooLong ? line(0, 0) : line(dx.intValue(), dy.intValue())).translate(x, y);
    lastX = x;
    lastY = y;
    return erasing ? cells.minus(line) : cells.union(line.mapStates(unused -> state));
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
