package org.lifescope.engine.bounded;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.board.Board;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.engine.tiles.TileEstimate;
import org.lifescope.engine.tiles.Tiles;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Seams;
import org.lifescope.rule.Grid;

/**
 * Advances a universe on a bounded grid. Each call takes the first of these ways that suits.
 *
 * <ol>
 *   <li>A finite grid that is small or well filled goes on a {@link Board}, and stays there. So
 *       does any under a rule that fills empty space.
 *   <li>A universe that is known to repeat skips whole periods.
 *   <li>While cells are near an edge, {@link Tiles} that know the seams do two-state work. On a
 *       grid with an infinite side, a board for just the section with cells in it is preferred.
 *   <li>Otherwise the stepper for the open plane does it: on unrolled copies of a tube, or for as
 *       long as no cell can reach an edge, or else one generation at a time with the cells across
 *       the {@link Seams} copied in.
 * </ol>
 */
public final class BoundedStepper implements Stepper {
  /** A board this small costs little more for a generation than a few tiles do. */
  private static final double SMALL_AREA = 1 << 18;

  private static final double MOST_AREA_PER_CELL = 24;

  /** Cells are near an edge if they could reach it in this many generations. */
  private static final int NEAR_GENERATIONS = 256;

  private final Stepper plane;
  private final long directCapBytes;
  private final WorkerPool pool;
  private final Kernels kernels;

  /** The universe reached. Its cells are out of date while a board or tiles hold them. */
  private Universe now = Universe.of(Pattern.empty());

  private GridGeometry geometry = new GridGeometry(now.rule().grid());
  private CycleDetector<Pattern> cycle = new CycleDetector<>(false);
  private @Nullable WholeGridBoard wholeGrid;
  private @Nullable TileInterval tileInterval;
  private boolean tilesFit = true;
  private @Nullable Universe exported;
  private int tubeStepLog2;
  private long builtNodes;

  /** Boards and tiles may take {@code directCapBytes}. With 0, {@code plane} does all the work. */
  public BoundedStepper(Stepper plane, long directCapBytes, WorkerPool pool) {
    this.plane = plane;
    this.directCapBytes = directCapBytes;
    this.pool = pool;
    kernels = new Kernels(pool.size());
  }

  @Override
  public void load(Universe universe) {
    boolean continues =
        exported != null
            && universe.pattern().equals(exported.pattern())
            && universe.rule().equals(exported.rule())
            && universe.generation().equals(exported.generation());
    if (!continues) {
      clear();
      geometry = new GridGeometry(universe.rule().grid());
      now = universe.withPattern(geometry.crop(universe.pattern()));
      cycle = new CycleDetector<>(universe.rule().alternates());
      kernels.use(universe.rule());
    }
  }

  @Override
  public BigInteger advance(BigInteger most, StepTimer timer) {
    exported = null;
    if (tileInterval != null && !tileInterval.isOver()) {
      return advanceOnTiles(tileInterval, most, timer);
    }
    if (wholeGrid == null
        && grid().isFinite()
        && (now.rule().fillsEmptySpace() || suitsBoard(geometry.boxAround(now.pattern(), ZERO)))) {
      plane.clear();
      tileInterval = null;
      Seams seams = grid().topology() == Grid.Topology.PLANE ? null : new Seams(grid());
      Board board = board(geometry.boxAround(now.pattern(), ZERO), seams);
      wholeGrid = new WholeGridBoard(board, now.rule().alternates(), now.generation().testBit(0));
    }
    if (wholeGrid != null) {
      return moveOn(now.pattern(), wholeGrid.advance(most, timer));
    }
    BigInteger skipped = now.pattern().isEmpty() ? most : cycle.skippable(most);
    if (skipped.signum() > 0) {
      return moveOn(now.pattern(), skipped);
    }
    if (suitsTiles()) {
      beginTileInterval();
      return ZERO;
    }
    tileInterval = null;
    BigInteger done = advanceOnTree(most, timer);
    if (done.signum() > 0) {
      cycle.visit(done, now.pattern()::equals, now::pattern);
    }
    return done;
  }

  @Override
  public Pattern export() {
    if (wholeGrid != null) {
      exported = now.withPattern(export(wholeGrid.board));
    } else {
      exported = tileInterval == null ? now : now.withPattern(export(tileInterval.tiles));
    }
    return exported.pattern();
  }

  private Pattern export(Board board) {
    builtNodes += board.treeNodes();
    return board.toPattern();
  }

  private Pattern export(Tiles tiles) {
    builtNodes += (long) tiles.count() * Tiles.NODES_PER_TILE;
    return tiles.export();
  }

  @Override
  public long builtNodes() {
    return builtNodes + plane.builtNodes();
  }

  @Override
  public Measurement measure() {
    return tileInterval == null ? Measurement.of(export()) : tileInterval.tiles.measure();
  }

  @Override
  public void clear() {
    wholeGrid = null;
    tileInterval = null;
    tilesFit = true;
    exported = null;
    tubeStepLog2 = 0;
  }

  private boolean suitsTiles() {
    Pattern cells = now.pattern();
    BigInteger reach = BigInteger.valueOf(NEAR_GENERATIONS);
    return tilesFit
        && directCapBytes > 0
        && now.rule().states() == 2
        && !geometry.isTube()
        && Tiles.nearOrigin(cells)
        && geometry.margin(cells) < NEAR_GENERATIONS
        && (grid().isFinite() || !suitsBoard(geometry.boxAround(cells, reach)));
  }

  private void beginTileInterval() {
    double bytes = TileEstimate.of(now.pattern()).bytes();
    if (bytes > directCapBytes) {
      giveUpTiles();
      return;
    }
    if (bytes > directCapBytes / 16.0) {
      plane.clear();
    }
    if (tileInterval == null) {
      tileInterval = new TileInterval(new Tiles(directCapBytes, pool, grid()));
    }
    try {
      tileInterval.begin(now);
    } catch (NoRoomException e) {
      giveUpTiles();
    }
  }

  private BigInteger advanceOnTiles(TileInterval interval, BigInteger most, StepTimer timer) {
    BigInteger done;
    try {
      done = interval.advance(most, timer);
    } catch (NoRoomException e) {
      now = now.withPattern(export(interval.tiles));
      cycle = new CycleDetector<>(now.rule().alternates());
      giveUpTiles();
      return ZERO;
    }
    if (!interval.isOver()) {
      return moveOn(now.pattern(), done);
    }
    Pattern cells = export(interval.tiles);
    cycle.visit(interval.length(), cells::equals, () -> cells);
    return moveOn(cells, done);
  }

  private void giveUpTiles() {
    tileInterval = null;
    tilesFit = false;
  }

  private BigInteger advanceOnTree(BigInteger most, StepTimer timer) {
    Pattern cells = now.pattern();
    if (geometry.isTube()) {
      BigInteger generations = most.min(ONE.shiftLeft(tubeStepLog2));
      BigInteger done = advanceOnPlane(geometry.unrolled(cells, generations), generations, timer);
      // A longer step needs more copies, so the steps start short and grow as they succeed.
      boolean quick = timer.elapsedNanos() < timer.patienceNanos() / 8;
      if (done.bitLength() > tubeStepLog2) {
        tubeStepLog2 += quick ? 1 + tubeStepLog2 / 4 : 1;
      }
      return done;
    }
    long margin = geometry.margin(cells);
    if (!grid().isFinite() && margin < NEAR_GENERATIONS) {
      BigInteger generations = most.min(BigInteger.valueOf(NEAR_GENERATIONS));
      Box section = geometry.boxAround(cells, generations);
      if (suitsBoard(section)) {
        return advanceOnSection(board(section, null), generations.intValue(), timer);
      }
    }
    return margin > 0
        ? advanceOnPlane(cells, most.min(BigInteger.valueOf(Long.highestOneBit(margin))), timer)
        : advanceOnPlane(geometry.withGhosts(cells), ONE, timer);
  }

  private BigInteger advanceOnPlane(Pattern cells, BigInteger generations, StepTimer timer) {
    plane.load(now.withPattern(cells));
    BigInteger done = ZERO;
    while (done.compareTo(generations) < 0 && !timer.mustStop()) {
      done = done.add(plane.advance(generations.subtract(done), timer.restarted()));
    }
    return moveOn(geometry.crop(plane.export()), done);
  }

  private BigInteger advanceOnSection(Board board, int generations, StepTimer timer) {
    int done = 0;
    for (; done < generations && !timer.mustStop(); done++) {
      board.step(now.generation().testBit(0) != (done % 2 == 1));
    }
    return moveOn(export(board), BigInteger.valueOf(done));
  }

  private BigInteger moveOn(Pattern cells, BigInteger generations) {
    now = new Universe(cells, now.rule(), now.generation().add(generations));
    return generations;
  }

  private boolean suitsBoard(Box box) {
    double area = box.width().multiply(box.height()).doubleValue();
    double cells = now.pattern().population().doubleValue();
    return area <= Math.max(SMALL_AREA, cells * MOST_AREA_PER_CELL)
        && box.width().max(box.height()).bitLength() < 28
        && Board.bytes(box, now.rule()) <= directCapBytes;
  }

  private Grid grid() {
    return now.rule().grid();
  }

  private Board board(Box box, @Nullable Seams seams) {
    return Board.of(now.pattern(), box, seams, pool, kernels);
  }
}
