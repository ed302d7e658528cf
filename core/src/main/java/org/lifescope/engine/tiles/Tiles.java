package org.lifescope.engine.tiles;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.LeafWalk;
import org.lifescope.pattern.tree.TreePattern;
import org.lifescope.rule.Grid;

/**
 * Applies the rule directly to every {@link Tile} that is still changing, up to 8 generations in a
 * step. It remembers no results, so it wastes nothing on chaos, which never repeats.
 */
public final class Tiles implements DirectStepper {
  /**
   * Coordinates are longs. They count from an origin that is moved to a pattern that lies far out.
   */
  static final int MAX_LEVEL = 62;

  /** An exported tile is nine leaves, and its share of the branches above them. */
  public static final int NODES_PER_TILE = 12;

  private final long capBytes;
  private final WorkerPool pool;
  private final Kernels kernels;
  private final Grid grid;
  private TileField field;
  private @Nullable Pattern exported;
  private BigInteger originX = ZERO;
  private BigInteger originY = ZERO;
  private boolean alternates;
  private boolean odd;
  private long builtNodes;

  /** The length of step that is known to leave the sleeping tiles unchanged, or 0. */
  private int settledStep;

  /**
   * Makes tiles for a grid, whatever grid a loaded rule names. A bounded one must not be a tube,
   * and takes only patterns that are {@link #nearOrigin}.
   */
  public Tiles(long capBytes, WorkerPool pool, Grid grid) {
    this.grid = grid;
    this.capBytes = capBytes;
    this.pool = pool;
    kernels = new Kernels(pool.size());
    field = new TileField(capBytes, pool, kernels, grid);
  }

  /** Tells whether the coordinates of a pattern's cells fit in longs, with room to grow. */
  public static boolean nearOrigin(Pattern pattern) {
    return TreePattern.rootOf(pattern).level() <= MAX_LEVEL;
  }

  /** Tells whether a pattern is narrow enough for tiles to span it. */
  private static boolean spans(Pattern pattern) {
    return nearOrigin(pattern)
        || pattern.bounds().width().max(pattern.bounds().height()).bitLength() < MAX_LEVEL - 1;
  }

  @Override
  public TileEstimate estimate(Pattern pattern) {
    return TileEstimate.of(pattern);
  }

  @Override
  public boolean canTake(Pattern pattern, long bytes) {
    return estimate(pattern).bytes() <= bytes && spans(pattern);
  }

  @Override
  public boolean recognisesChaos() {
    return true;
  }

  @Override
  public boolean isActive() {
    return field.isActive();
  }

  @Override
  public int count() {
    return field.size();
  }

  @Override
  public TileEstimate estimate() {
    return field.estimate();
  }

  @Override
  public void load(Universe universe) {
    alternates = universe.rule().alternates();
    odd = universe.generation().testBit(0);
    if (kernels.use(universe.rule()) || alternates) {
      settledStep = 0;
    }
    Pattern pattern = universe.pattern();
    if (pattern.equals(exported)) {
      return;
    }
    if (!spans(pattern)) {
      throw new LimitException("the tiles engine cannot span 2^" + (MAX_LEVEL - 2) + " cells");
    }
    clear();
    boolean far = !nearOrigin(pattern);
    originX = far ? pattern.bounds().left() : ZERO;
    originY = far ? pattern.bounds().top() : ZERO;
    LeafWalk.forEachLeaf(
        TreePattern.rootOf(pattern.translate(originX.negate(), originY.negate())),
        (left, top, leaf) ->
            field.put(left.longValue() >> Leaf.LEVEL, top.longValue() >> Leaf.LEVEL, leaf));
    exported = pattern;
  }

  @Override
  public BigInteger advance(BigInteger most, StepTimer timer) {
    long wanted = most.min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue();
    int generations = (int) Math.min(wanted, Tile.RIM);
    if (generations != settledStep) {
      field.wakeAll();
    } else if (field.isSettled()) {
      return most.subtract(most.mod(BigInteger.valueOf(generations)));
    }
    long done = 0;
    do {
      field.step(generations, odd);
      exported = null;
      done += generations;
    } while (done + generations <= wanted
        && field.hasRoom()
        && !field.isSettled()
        && !timer.isTimeToReport());
    boolean flips = generations % 2 == 1;
    odd ^= flips;
    settledStep = flips && alternates ? 0 : generations;
    return BigInteger.valueOf(done);
  }

  @Override
  public Pattern export() {
    if (exported == null) {
      exported = TreePattern.of(field.toRoot()).translate(originX, originY);
      builtNodes += (long) count() * NODES_PER_TILE;
    }
    return exported;
  }

  @Override
  public Measurement measure() {
    return exported == null ? field.extent().from(originX, originY) : Measurement.of(exported);
  }

  @Override
  public long builtNodes() {
    return builtNodes;
  }

  @Override
  public void clear() {
    field = new TileField(capBytes, pool, kernels, grid);
    exported = null;
    settledStep = 0;
  }
}
