package org.lifescope.engine.bounded;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.Watch;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * Runs a universe on a bounded grid. A grid that is small or well filled goes on a {@link Board}.
 * Otherwise an algorithm for the open plane does the work: in long strides while the cells are far
 * from the edges or the grid is a tube, and a generation at a time, with ghosts, while not.
 */
public final class Edges implements Stepper {
  /** A board this small costs less for a generation than the tree operations that it saves. */
  private static final double SMALL_AREA = 1 << 20;

  private static final double MOST_AREA_PER_CELL = 4096;

  /** How long a board that covers a stretch of an infinite strip is used. */
  private static final int STRETCH_GENERATIONS = 256;

  private final Stepper plane;
  private final long boardCapBytes;
  private final Crew crew;
  private final Kernels kernels;

  /** Is up to date, but for its cells while there is a full board. */
  private Universe now = Universe.of(Pattern.empty());

  private Frame frame = new Frame(now.rule().grid());
  private Cycle<Pattern> cycle = new Cycle<>(false);
  private @Nullable FullBoard fullBoard;
  private @Nullable Universe exported;
  private int tubeStepLog2;

  /** A cap of 0 leaves all the work to {@code plane}, which must ignore the rule's grid. */
  public Edges(Stepper plane, long boardCapBytes, Crew crew) {
    this.plane = plane;
    this.boardCapBytes = boardCapBytes;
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
    if (fullBoard == null && frame.isFinite() && suitsBoard(frame.boxAround(now.pattern(), ZERO))) {
      plane.clear();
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
    BigInteger done = strideOnTree(most, watch);
    if (done.signum() > 0) {
      cycle.visit(done, now.pattern()::equals, now::pattern);
    }
    return done;
  }

  @Override
  public Pattern export() {
    exported = fullBoard == null ? now : now.withPattern(fullBoard.toPattern());
    return exported.pattern();
  }

  @Override
  public void clear() {
    fullBoard = null;
    exported = null;
    tubeStepLog2 = 0;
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
    if (!frame.isFinite() && margin < STRETCH_GENERATIONS) {
      BigInteger generations = most.min(BigInteger.valueOf(STRETCH_GENERATIONS));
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
        && Board.bytes(box) <= boardCapBytes;
  }

  private Board board(Box box, @Nullable Seams seams) {
    return new Board(now.pattern(), box, seams, crew, kernels);
  }
}
