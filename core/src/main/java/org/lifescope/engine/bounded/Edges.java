package org.lifescope.engine.bounded;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.Watch;
import org.lifescope.engine.tiles.Survey;
import org.lifescope.engine.tiles.Tiles;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * Runs a universe on a bounded grid. A grid that is small or well filled goes on a {@link Board}.
 * Otherwise an algorithm for the open plane does the work while the cells are far from the edges,
 * or the grid is a tube. Near an edge, tiles that know the edges do it. Where neither boards nor
 * tiles may be used, the plane's algorithm goes a generation at a time, with ghosts.
 */
public final class Edges implements Stepper {
  /** A board this small costs little more for a generation than a few tiles do. */
  private static final double SMALL_AREA = 1 << 18;

  private static final double MOST_AREA_PER_CELL = 24;

  /** Cells are near an edge if they could reach it in this many generations. */
  private static final int NEAR_GENERATIONS = 256;

  private final Stepper plane;
  private final long directCapBytes;
  private final Crew crew;
  private final Kernels kernels;

  /** Is up to date, but for its cells while they are on a full board or on tiles. */
  private Universe now = Universe.of(Pattern.empty());

  private Frame frame = new Frame(now.rule().grid());
  private Cycle<Pattern> cycle = new Cycle<>(false);
  private @Nullable FullBoard fullBoard;
  private @Nullable TileRun tileRun;
  private boolean tilesFit = true;
  private @Nullable Universe exported;
  private int tubeStepLog2;

  /** A cap of 0 leaves all the work to {@code plane}, which must ignore the rule's grid. */
  public Edges(Stepper plane, long directCapBytes, Crew crew) {
    this.plane = plane;
    this.directCapBytes = directCapBytes;
    this.crew = crew;
    kernels = new Kernels(crew.size());
  }

  @Override
  public void load(Universe universe) {
    boolean goesOn =
        exported != null
            && universe.pattern().equals(exported.pattern())
            && universe.rule().equals(exported.rule())
            && universe.generation().equals(exported.generation());
    if (!goesOn) {
      clear();
      frame = new Frame(universe.rule().grid());
      now = universe.withPattern(frame.crop(universe.pattern()));
      cycle = new Cycle<>(universe.rule().alternates());
      kernels.use(universe.rule());
    }
  }

  @Override
  public BigInteger stride(BigInteger most, Watch watch) {
    exported = null;
    if (tileRun != null && !tileRun.isOver()) {
      return strideOnTiles(tileRun, most, watch);
    }
    if (fullBoard == null && frame.isFinite() && suitsBoard(frame.boxAround(now.pattern(), ZERO))) {
      plane.clear();
      tileRun = null;
      Board board = board(frame.boxAround(now.pattern(), ZERO), new Seams(now.rule().grid()));
      fullBoard = new FullBoard(board, now.rule().alternates(), now.generation().testBit(0));
    }
    if (fullBoard != null) {
      return arrive(now.pattern(), fullBoard.stride(most, watch));
    }
    BigInteger skipped = now.pattern().isEmpty() ? most : cycle.skippable(most);
    if (skipped.signum() > 0) {
      return arrive(now.pattern(), skipped);
    }
    if (suitsTiles()) {
      beginTileRun();
      return ZERO;
    }
    tileRun = null;
    BigInteger done = strideOnTree(most, watch);
    if (done.signum() > 0) {
      cycle.visit(done, now.pattern()::equals, now::pattern);
    }
    return done;
  }

  @Override
  public Pattern export() {
    if (fullBoard != null) {
      exported = now.withPattern(fullBoard.toPattern());
    } else {
      exported = tileRun == null ? now : now.withPattern(tileRun.export());
    }
    return exported.pattern();
  }

  @Override
  public Measurement measure() {
    return tileRun == null ? Measurement.of(export()) : tileRun.measure();
  }

  @Override
  public void clear() {
    fullBoard = null;
    tileRun = null;
    tilesFit = true;
    exported = null;
    tubeStepLog2 = 0;
  }

  private boolean suitsTiles() {
    Pattern cells = now.pattern();
    BigInteger reach = BigInteger.valueOf(NEAR_GENERATIONS);
    return tilesFit
        && directCapBytes > 0
        && !frame.isTube()
        && Tiles.nearOrigin(cells)
        && frame.margin(cells) < NEAR_GENERATIONS
        && (frame.isFinite() || !suitsBoard(frame.boxAround(cells, reach)));
  }

  private void beginTileRun() {
    double bytes = Survey.of(now.pattern()).bytes();
    if (bytes > directCapBytes) {
      giveUpTiles();
      return;
    }
    if (bytes > directCapBytes / 16.0) {
      plane.clear();
    }
    if (tileRun == null) {
      tileRun = new TileRun(new Tiles(directCapBytes, crew, frame.boundary()));
    }
    try {
      tileRun.begin(now);
    } catch (NoRoom e) {
      giveUpTiles();
    }
  }

  private BigInteger strideOnTiles(TileRun run, BigInteger most, Watch watch) {
    BigInteger done;
    try {
      done = run.stride(most, watch);
    } catch (NoRoom e) {
      now = now.withPattern(run.export());
      cycle = new Cycle<>(now.rule().alternates());
      giveUpTiles();
      return ZERO;
    }
    if (!run.isOver()) {
      return arrive(now.pattern(), done);
    }
    Pattern cells = run.export();
    cycle.visit(run.length(), cells::equals, () -> cells);
    return arrive(cells, done);
  }

  private void giveUpTiles() {
    tileRun = null;
    tilesFit = false;
  }

  private BigInteger strideOnTree(BigInteger most, Watch watch) {
    Pattern cells = now.pattern();
    if (frame.isTube()) {
      BigInteger generations = most.min(ONE.shiftLeft(tubeStepLog2));
      BigInteger done = onPlane(frame.unrolled(cells, generations), generations, watch);
      boolean quick = watch.elapsedNanos() < watch.patienceNanos() / 8;
      if (done.bitLength() > tubeStepLog2) {
        tubeStepLog2 += quick ? 1 + tubeStepLog2 / 4 : 1;
      }
      return done;
    }
    long margin = frame.margin(cells);
    if (!frame.isFinite() && margin < NEAR_GENERATIONS) {
      BigInteger generations = most.min(BigInteger.valueOf(NEAR_GENERATIONS));
      Box stretch = frame.boxAround(cells, generations);
      if (suitsBoard(stretch)) {
        return onStretch(board(stretch, null), generations.intValue(), watch);
      }
    }
    return margin > 0
        ? onPlane(cells, most.min(BigInteger.valueOf(Long.highestOneBit(margin))), watch)
        : onPlane(frame.withGhosts(cells), ONE, watch);
  }

  private BigInteger onPlane(Pattern cells, BigInteger generations, Watch watch) {
    plane.load(now.withPattern(cells));
    BigInteger done = ZERO;
    while (done.compareTo(generations) < 0 && !watch.mustStop()) {
      done = done.add(plane.stride(generations.subtract(done), watch.restarted()));
    }
    return arrive(frame.crop(plane.export()), done);
  }

  private BigInteger onStretch(Board board, int generations, Watch watch) {
    int done = 0;
    for (; done < generations && !watch.mustStop(); done++) {
      board.step(now.generation().testBit(0) != (done % 2 == 1));
    }
    return arrive(board.toPattern(), BigInteger.valueOf(done));
  }

  private BigInteger arrive(Pattern cells, BigInteger generations) {
    now = new Universe(cells, now.rule(), now.generation().add(generations));
    return generations;
  }

  private boolean suitsBoard(Box box) {
    double area = box.width().multiply(box.height()).doubleValue();
    double cells = now.pattern().population().doubleValue();
    return area <= Math.max(SMALL_AREA, cells * MOST_AREA_PER_CELL)
        && box.width().max(box.height()).bitLength() < 28
        && Board.bytes(box) <= directCapBytes;
  }

  private Board board(Box box, @Nullable Seams seams) {
    return new Board(now.pattern(), box, seams, crew, kernels);
  }
}
