package org.lifescope.engine.bounded;

import java.math.BigInteger;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.engine.step.Watch;
import org.lifescope.engine.tiles.Tiles;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * A run of fixed length on tiles that know the edges of the grid. It ends with an export, so it is
 * longer for more cells. Its length depends on nothing but the cells, so that a universe that
 * repeats is soon seen to.
 */
final class TileRun {
  private static final BigInteger LEAST_LENGTH = BigInteger.valueOf(1024);

  private final Tiles tiles;
  private BigInteger length = BigInteger.ZERO;
  private BigInteger left = BigInteger.ZERO;

  TileRun(Tiles tiles) {
    this.tiles = tiles;
  }

  /**
   * Begins a run. If the last one ended with these cells, its sleeping tiles sleep on.
   *
   * @throws NoRoom if the tiles do not fit
   */
  void begin(Universe start) {
    tiles.load(start);
    length = BigInteger.ONE.shiftLeft(start.pattern().population().bitLength()).max(LEAST_LENGTH);
    left = length;
  }

  /** Advances at most to the end of the run, and returns the generations done. */
  BigInteger stride(BigInteger most, Watch watch) {
    BigInteger done = tiles.stride(most.min(left), watch);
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
