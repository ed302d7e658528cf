package org.lifescope.engine.bounded;

import java.math.BigInteger;
import org.lifescope.engine.step.Watch;
import org.lifescope.pattern.Pattern;

/** A run on a board that holds the whole grid, which skips ahead once the board repeats. */
final class FullBoard {
  private final Board board;
  private final Cycle<long[][]> cycle;
  private boolean odd;

  FullBoard(Board board, boolean alternates, boolean odd) {
    this.board = board;
    this.odd = odd;
    cycle = new Cycle<>(alternates);
  }

  BigInteger stride(BigInteger most, Watch watch) {
    BigInteger skipped = cycle.skippable(most);
    if (skipped.signum() > 0) {
      return skipped;
    }
    long wanted = most.min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue();
    long done = 0;
    do {
      board.step(odd);
      odd = !odd;
      cycle.visit(BigInteger.ONE, board::matches, board::snapshot);
      done++;
    } while (done < wanted && !cycle.canSkip(wanted - done) && !watch.isTimeToReport());
    return BigInteger.valueOf(done);
  }

  Pattern toPattern() {
    return board.toPattern();
  }
}
