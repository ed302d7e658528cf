package org.lifescope.engine.board;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.engine.tiles.DirectStepper;
import org.lifescope.engine.tiles.TileEstimate;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * Steps a pattern of many states on the open plane, on a {@link ByteBoard} that is replaced by a
 * larger one whenever a cell changes at its edge. It takes the place of tiles for such rules, and
 * suits a few ants or signals that never repeat themselves.
 */
public final class GrowingBoard implements DirectStepper {
  private static final int LEAST_MARGIN = 64;
  private static final double MOST_BYTES = 1 << 27;

  /** The memory of this much board takes as long to fill and export as a tile does. */
  private static final double BYTES_PER_TILE = 1 << 15;

  /** The clock is read once for about this many groups. */
  private static final int GROUPS_PER_POLL = 1 << 12;

  private final double capBytes;
  private final WorkerPool pool;
  private final Kernels kernels;
  private @Nullable ByteBoard board;
  private @Nullable Pattern exported;
  private long builtNodes;

  public GrowingBoard(long capBytes, WorkerPool pool) {
    this.capBytes = Math.min((double) capBytes, MOST_BYTES);
    this.pool = pool;
    kernels = new Kernels(pool.size());
  }

  @Override
  public TileEstimate estimate(Pattern pattern) {
    return estimate(boxFor(pattern));
  }

  @Override
  public boolean canTake(Pattern pattern, long bytes) {
    return ByteBoard.bytes(boxFor(pattern)) <= Math.min((double) bytes, capBytes);
  }

  @Override
  public TileEstimate estimate() {
    return estimate(board().box);
  }

  /** Machines are dense and varied, as chaos is, and yet they suit Hashlife. */
  @Override
  public boolean recognisesChaos() {
    return false;
  }

  private static TileEstimate estimate(Box box) {
    return new TileEstimate(ByteBoard.bytes(box) / BYTES_PER_TILE, false);
  }

  @Override
  public int count() {
    return (int) estimate().tiles();
  }

  @Override
  public boolean isActive() {
    return false;
  }

  @Override
  public void load(Universe universe) {
    if (kernels.use(universe.rule()) || !universe.pattern().equals(exported)) {
      layOut(universe.pattern());
    }
  }

  @Override
  public BigInteger advance(BigInteger most, StepTimer timer) {
    if (board().hasChangedAtEdge()) {
      layOut(export());
    }
    ByteBoard cells = board();
    if (cells.dueGroups() == 0) {
      return most;
    }
    exported = null;
    long wanted = most.min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue();
    long done = 0;
    do {
      for (int work = 0;
          work < GROUPS_PER_POLL && done < wanted && !cells.hasChangedAtEdge();
          done++) {
        work += 1 + cells.dueGroups();
        cells.step(false);
      }
    } while (done < wanted && !cells.hasChangedAtEdge() && !timer.isTimeToReport());
    return BigInteger.valueOf(done);
  }

  @Override
  public Pattern export() {
    if (exported == null) {
      exported = board().toPattern();
      builtNodes += board().treeNodes();
    }
    return exported;
  }

  @Override
  public long builtNodes() {
    return builtNodes;
  }

  @Override
  public void clear() {
    board = null;
    exported = null;
  }

  private void layOut(Pattern pattern) {
    if (!canTake(pattern, Long.MAX_VALUE)) {
      throw new NoRoomException();
    }
    board = new ByteBoard(pattern, boxFor(pattern), null, pool, kernels);
    exported = pattern;
  }

  /** The margin grows with the pattern, so that new boards take a bounded share of the time. */
  private static Box boxFor(Pattern pattern) {
    Box cells = pattern.isEmpty() ? Box.of(0, 0, 1, 1) : pattern.bounds();
    return cells.grown(
        cells.width().min(cells.height()).shiftRight(2).max(BigInteger.valueOf(LEAST_MARGIN)));
  }

  private ByteBoard board() {
    return Objects.requireNonNull(board);
  }
}
