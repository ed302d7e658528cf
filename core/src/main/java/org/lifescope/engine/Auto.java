package org.lifescope.engine;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.hashlife.Hashlife;
import org.lifescope.engine.hashlife.Hashlife.Layering;
import org.lifescope.engine.policy.TilePolicy;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.Watch;
import org.lifescope.engine.tiles.Survey;
import org.lifescope.engine.tiles.Tiles;
import org.lifescope.pattern.HeapFullException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * Moves a universe between Hashlife and tiles, when a {@link TilePolicy} says or memory runs out.
 */
final class Auto implements Stepper {
  private final long capBytes;
  private final TilePolicy policy;
  private final Hashlife hashlife;
  private final Tiles tiles;
  private Stepper current;

  /** The rule and generation reached, with the cells last exported. */
  private Universe now = Universe.of(Pattern.empty());

  private @Nullable Pattern exported;

  Auto(long capBytes, Crew crew, long firstTrialNanos) {
    this.capBytes = capBytes;
    policy = new TilePolicy(firstTrialNanos, crew.size());
    hashlife = new Hashlife(capBytes, crew, Layering.WHEN_IT_PAYS);
    tiles = new Tiles(capBytes - capBytes / 4, crew);
    current = hashlife;
  }

  @Override
  public void load(Universe universe) {
    boolean goesOn = universe.pattern().equals(exported) && universe.rule().equals(now.rule());
    now = universe;
    exported = null;
    if (goesOn) {
      current.load(universe);
      return;
    }
    Survey survey = Survey.of(universe.pattern());
    policy.restart(survey.tiles(), survey.looksChaotic());
    if (!(survey.looksChaotic() && moveToTiles()) && !moveToHashlife() && !moveToTiles()) {
      throw new NoRoom();
    }
  }

  @Override
  public BigInteger stride(BigInteger most, Watch watch) {
    exported = null;
    BigInteger done;
    try {
      done = current == tiles ? strideOnTiles(most, watch) : strideOnHashlife(most, watch);
    } catch (NoRoom e) {
      boolean wasOnTiles = current == tiles;
      catchUp();
      if (!(wasOnTiles ? moveToHashlife() : moveToTiles())) {
        throw e;
      }
      done = current.stride(BigInteger.ONE, watch.restarted());
    }
    now = now.withGeneration(now.generation().add(done));
    return done;
  }

  @Override
  public Pattern export() {
    long start = System.nanoTime();
    exported = current.export();
    double spent = System.nanoTime() - start;
    if (current == tiles) {
      policy.tilesExported(spent);
    } else {
      policy.hashlifeExported(spent);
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
  public void clear() {
    hashlife.clear();
    tiles.clear();
    exported = null;
  }

  private BigInteger strideOnTiles(BigInteger most, Watch watch) {
    BigInteger wanted = most;
    if (policy.isTrialDue(most.doubleValue(), tiles.isChurning())) {
      // The trial waits until what is left is a multiple of its first step.
      int stepLog2 = Math.min(policy.trialStepLog2(), most.bitLength() - 1);
      wanted = most.mod(BigInteger.ONE.shiftLeft(stepLog2));
      if (wanted.signum() == 0) {
        beginTrial(stepLog2);
        return BigInteger.ZERO;
      }
    }
    Watch timed = watch.restarted();
    BigInteger done = tiles.stride(wanted, timed);
    policy.tilesStepped(done.doubleValue(), (double) timed.elapsedNanos(), tiles.count());
    return done;
  }

  private void beginTrial(int stepLog2) {
    Survey survey = tiles.survey();
    if (policy.beginTrial(survey.tiles(), survey.looksChaotic())) {
      catchUp();
      if (moveToHashlife()) {
        hashlife.startFromStep(stepLog2);
      }
    }
  }

  private BigInteger strideOnHashlife(BigInteger most, Watch watch) {
    if (policy.isHashlifeInDebt()) {
      catchUp();
      Survey survey = Survey.of(now.pattern());
      if (policy.reviewDebt(survey.tiles(), survey.looksChaotic()) && moveToTiles()) {
        return BigInteger.ZERO;
      }
    }
    Watch timed = watch.withDeadline(policy.allowanceNanos(hashlife.nextStepLog2(most)));
    BigInteger done = hashlife.stride(most, timed);
    if (done.signum() > 0) {
      policy.hashlifeStepped(done.doubleValue(), (double) timed.elapsedNanos());
    } else if (timed.isPastDeadline()) {
      policy.hashlifeOverran((double) timed.elapsedNanos());
    }
    return done;
  }

  private void catchUp() {
    now = now.withPattern(current.export());
  }

  private boolean moveToTiles() {
    boolean fits = Survey.of(now.pattern()).bytes() <= capBytes && Tiles.spans(now.pattern());
    if (!fits || !tryMoveTo(tiles)) {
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
    } catch (NoRoom | HeapFullException | OutOfMemoryError e) {
      next.clear();
      return false;
    }
  }
}
