package org.lifescope.engine.bounded;

import java.math.BigInteger;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.tiles.Tiles;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * A interval of fixed length on tiles that know the edges of the grid. It ends with an export, so
 * it is longer for more cells. Its length depends on nothing but the cells, so that a universe that
 * repeats is soon seen to.
 */
final class TileInterval {
  private static final BigInteger LEAST_LENGTH = BigInteger.valueOf(1024);

  private final Tiles tiles;
  private BigInteger length = BigInteger.ZERO;
  private BigInteger left = BigInteger.ZERO;

  TileInterval(Tiles tiles) {
    this.tiles = tiles;
  }

  /**
   * Begins a interval. If the last one ended with these cells, its sleeping tiles sleep on.
   *
   * @throws NoRoomException if the tiles do not fit
   */
  void begin(Universe start) {
    tiles.load(start);
    length = BigInteger.ONE.shiftLeft(start.pattern().population().bitLength()).max(LEAST_LENGTH);
    left = length;
  }

  /** Advances at most to the end of the interval, and returns the generations done. */
  BigInteger advance(BigInteger most, StepTimer timer) {
    BigInteger done = tiles.advance(most.min(left), timer);
    left = left.subtract(done);
    return done;
  }

  BigInteger length() {
    return length;
  }

  boolean isOver() {
    return left.signum() == 0;
  }

  Pattern export() {
    return tiles.export();
  }

  Measurement measure() {
    return tiles.measure();
  }
}
