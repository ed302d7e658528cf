package org.lifescope.engine;

import java.math.BigInteger;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.hashlife.Hashlife;
import org.lifescope.engine.hashlife.Hashlife.Layering;
import org.lifescope.engine.policy.TilePolicy;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.engine.tiles.DirectStepper;
import org.lifescope.engine.tiles.TileEstimate;
import org.lifescope.pattern.HeapFullException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * Moves a universe between Hashlife and tiles, when its {@link TilePolicy} says so or when one of
 * them runs out of memory. A move exports the cells from one stepper and loads them into the other.
 * Here any {@link DirectStepper} is called tiles.
 *
 * <p>Tiles may take three quarters of the cap. Hashlife keeps its results meanwhile if they fit in
 * the rest, so that its next trial does not start from nothing.
 */
final class AutoStepper implements Stepper {
  /** Tiles could not finish a longer jump, so Hashlife has nothing to be compared with. */
  private static final int LONGEST_COMPARED_JUMP_LOG2 = 40;

  private final long capBytes;
  private final TilePolicy policy;
  private final Hashlife hashlife;
  private final DirectStepper tiles;
  private Stepper current;

  /** The rule and generation reached, with the cells last exported. */
  private Universe now = Universe.of(Pattern.empty());

  private @Nullable Pattern exported;
  private boolean needsFirstTrial;

  AutoStepper(
      long capBytes, WorkerPool pool, long firstTrialNanos, LongFunction<DirectStepper> newTiles) {
    this.capBytes = capBytes;
    policy = new TilePolicy(firstTrialNanos, pool.size());
    hashlife = new Hashlife(capBytes, pool, Layering.AUTOMATIC);
    tiles = newTiles.apply(capBytes - capBytes / 4);
    current = hashlife;
  }

  @Override
  public void load(Universe universe) {
    boolean continues = universe.pattern().equals(exported) && universe.rule().equals(now.rule());
    now = universe;
    exported = null;
    if (continues) {
      current.load(universe);
      return;
    }
    TileEstimate estimate = tiles.estimate(universe.pattern());
    policy.restart(estimate.tiles(), estimate.looksChaotic());
    needsFirstTrial = !tiles.recognisesChaos();
    if (!(estimate.looksChaotic() && moveToTiles()) && !moveToHashlife() && !moveToTiles()) {
      throw new NoRoomException();
    }
  }

  @Override
  public BigInteger advance(BigInteger most, StepTimer timer) {
    exported = null;
    BigInteger done;
    try {
      done = current == tiles ? advanceOnTiles(most, timer) : advanceOnHashlife(most, timer);
    } catch (NoRoomException e) {
      boolean wasOnTiles = current == tiles;
      exportCurrent();
      if (!(wasOnTiles ? moveToHashlife() : moveToTiles())) {
        throw e;
      }
      done = current.advance(BigInteger.ONE, timer.restarted());
    }
    now = now.withGeneration(now.generation().add(done));
    return done;
  }

  @Override
  public Pattern export() {
    long start = System.nanoTime();
    exported = current.export();
    double spentNanos = System.nanoTime() - start;
    if (current == tiles) {
      policy.tilesExported(spentNanos);
    } else {
      policy.hashlifeExported(spentNanos);
    }
    return exported;
  }

  @Override
  public Measurement measure() {
    return current.measure();
  }

  @Override
  public long lookups() {
    return hashlife.lookups();
  }

  @Override
  public long builtNodes() {
    return hashlife.builtNodes() + tiles.builtNodes();
  }

  @Override
  public void clear() {
    hashlife.clear();
    tiles.clear();
    exported = null;
  }

  private BigInteger advanceOnTiles(BigInteger most, StepTimer timer) {
    BigInteger wanted = most;
    if (policy.isTrialDue(most.doubleValue(), tiles.isActive())) {
      // The trial waits until what is left is a multiple of its first step.
      int stepLog2 = Math.min(policy.trialStepLog2(), most.bitLength() - 1);
      wanted = most.mod(BigInteger.ONE.shiftLeft(stepLog2));
      if (wanted.signum() == 0) {
        beginTrial(stepLog2);
        return BigInteger.ZERO;
      }
    }
    StepTimer timed = timer.restarted();
    BigInteger done = tiles.advance(wanted, timed);
    policy.tilesStepped(done.doubleValue(), (double) timed.elapsedNanos(), tiles.count());
    return done;
  }

  private void beginTrial(int stepLog2) {
    TileEstimate estimate = tiles.estimate();
    if (policy.beginTrial(estimate.tiles(), estimate.looksChaotic())) {
      exportCurrent();
      if (moveToHashlife()) {
        hashlife.startFromStep(stepLog2);
      }
    }
  }

  private BigInteger advanceOnHashlife(BigInteger most, StepTimer timer) {
    if (needsFirstTrial && most.bitLength() <= LONGEST_COMPARED_JUMP_LOG2) {
      // In small steps it shows early whether Hashlife is falling behind.
      hashlife.startFromStep(policy.trialStepLog2());
    }
    needsFirstTrial = false;
    if (policy.isHashlifeInDebt()) {
      exportCurrent();
      TileEstimate estimate = tiles.estimate(now.pattern());
      if (policy.reviewDebt(estimate.tiles(), estimate.looksChaotic()) && moveToTiles()) {
        return BigInteger.ZERO;
      }
    }
    StepTimer timed = timer.withDeadline(policy.allowanceNanos(hashlife.nextStepLog2(most)));
    BigInteger done = hashlife.advance(most, timed);
    if (done.signum() > 0) {
      policy.hashlifeStepped(done.doubleValue(), (double) timed.elapsedNanos());
    } else if (timed.isPastDeadline()) {
      policy.hashlifeOverran((double) timed.elapsedNanos());
    }
    return done;
  }

  private void exportCurrent() {
    now = now.withPattern(current.export());
  }

  private boolean moveToTiles() {
    if (!tiles.canTake(now.pattern(), capBytes) || !tryMoveTo(tiles)) {
      return false;
    }
    if (hashlife.bytes() > capBytes / 4) {
      hashlife.clear();
    }
    return true;
  }

  private boolean moveToHashlife() {
    boolean moved = tryMoveTo(hashlife);
    if (moved) {
      tiles.clear();
    }
    return moved;
  }

  private boolean tryMoveTo(Stepper next) {
    try {
      next.load(now);
      current = next;
      return true;
    } catch (NoRoomException | HeapFullException | OutOfMemoryError e) {
      next.clear();
      return false;
    }
  }
}
