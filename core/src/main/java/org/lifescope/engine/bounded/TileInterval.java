package org.lifescope.engine.bounded;

import java.math.BigInteger;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.tiles.Tiles;
import org.lifescope.pattern.Universe;

/**
 * The generations that tiles work out between two exports, at which the caller looks for a cycle.
 * An export is slow, so more cells make an interval longer. The length depends on nothing else, so
 * a universe that repeats is soon exported in the same phase twice.
 */
final class TileInterval {
  private static final BigInteger LEAST_LENGTH = BigInteger.valueOf(1024);

  final Tiles tiles;
  private BigInteger length = BigInteger.ZERO;
  private BigInteger remaining = BigInteger.ZERO;

  TileInterval(Tiles tiles) {
    this.tiles = tiles;
  }

  /** Begins an interval, or throws {@link NoRoomException} if the tiles do not fit. */
  void begin(Universe start) {
    tiles.load(start);
    length = BigInteger.ONE.shiftLeft(start.pattern().population().bitLength()).max(LEAST_LENGTH);
    remaining = length;
  }

  /** Advances at most to the end of the interval, and returns the generations done. */
  BigInteger advance(BigInteger most, StepTimer timer) {
    BigInteger done = tiles.advance(most.min(remaining), timer);
    remaining = remaining.subtract(done);
    return done;
  }

  BigInteger length() {
    return length;
  }

  boolean isOver() {
    return remaining.signum() == 0;
  }
}
