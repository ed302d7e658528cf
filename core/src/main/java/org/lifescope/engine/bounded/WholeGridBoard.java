package org.lifescope.engine.bounded;

import java.math.BigInteger;
import org.lifescope.engine.board.Board;
import org.lifescope.engine.step.StepTimer;

/** A board that holds a whole grid, and skips whole periods once its cells repeat. */
final class WholeGridBoard {
  final Board board;
  private final CycleDetector<Object[]> cycle;
  private boolean odd;

  WholeGridBoard(Board board, boolean alternates, boolean odd) {
    this.board = board;
    this.odd = odd;
    cycle = new CycleDetector<>(alternates);
  }

  BigInteger advance(BigInteger most, StepTimer timer) {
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
    } while (done < wanted && !cycle.canSkip(wanted - done) && !timer.isTimeToReport());
    return BigInteger.valueOf(done);
  }
}
