package org.lifescope.engine;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.hashlife.Hashlife;
import org.lifescope.engine.hashlife.Hashlife.Layering;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.Watch;
import org.lifescope.engine.tiles.Survey;
import org.lifescope.engine.tiles.Tiles;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * Moves between Hashlife and tiles. What tiles cost can be foreseen and what Hashlife costs cannot,
 * so Hashlife works on credit: it earns the time that tiles would have taken, spends its own, and
 * hands over when it is in debt. Tiles hand back for a trial at intervals that double, so that
 * failed trials waste a bounded share of the time.
 */
final class Auto implements Stepper {
  private static final double NANOS_PER_TILE_GENERATION = 100;

  /** What it costs to take a tile out of a tree and put it back. */
  private static final double NANOS_TO_CONVERT_TILE = 30_000;

  /** Hashlife may be this much slower, since what it learns makes it faster later. */
  private static final double TOLERANCE = 1.5;

  private final long capBytes;
  private final long firstTrialNanos;
  private final int threads;
  private final Hashlife hashlife;
  private final Tiles tiles;
  private Stepper current;

  /** The rule and generation reached, with the cells last exported. */
  private Universe now = Universe.of(Pattern.empty());

  private @Nullable Pattern exported;
  private Survey survey = new Survey(0, false);
  private double tileNanosPerGeneration;
  private double creditNanos;
  private double trialIntervalNanos;
  private double nanosSinceTrial;

  Auto(long capBytes, Crew crew, long firstTrialNanos) {
    this.capBytes = capBytes;
    this.firstTrialNanos = firstTrialNanos;
    threads = crew.size();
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
    survey = Survey.of(universe.pattern());
    tileNanosPerGeneration = survey.tiles() * NANOS_PER_TILE_GENERATION / Math.sqrt(threads);
    creditNanos = fullCredit();
    trialIntervalNanos = firstTrialNanos;
    nanosSinceTrial = 0;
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
    // Tiles rebuild the whole tree for each export, which a caller of small steps pays each time.
    if (current == tiles) {
      nanosSinceTrial += spent;
    } else {
      earn(survey.tiles() * NANOS_TO_CONVERT_TILE - spent);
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
    double trialNanos = trialIntervalNanos / 4;
    // A trial pays if much is left to do, or if the caller keeps coming back for more.
    boolean worthIt =
        most.doubleValue() * tileNanosPerGeneration > 4 * trialNanos
            || nanosSinceTrial > 8 * trialIntervalNanos;
    BigInteger wanted = most;
    // Chaos that has not finished calming down is unlikely to pass a trial.
    boolean boiling = survey.looksChaotic() && tiles.isChurning();
    if (nanosSinceTrial > (boiling ? 4 : 1) * trialIntervalNanos && worthIt) {
      // The trial starts with a step of about its own length, once what is left is a multiple.
      int fitting = Math.getExponent(trialNanos / tileNanosPerGeneration);
      int stepLog2 = Math.max(0, Math.min(fitting, most.bitLength() - 1));
      wanted = most.mod(BigInteger.ONE.shiftLeft(stepLog2));
      if (wanted.signum() == 0) {
        startTrial(trialNanos, stepLog2);
        return BigInteger.ZERO;
      }
    }
    Watch timed = watch.restarted();
    BigInteger done = tiles.stride(wanted, timed);
    tileNanosPerGeneration = timed.elapsedNanos() / done.doubleValue();
    nanosSinceTrial += (double) timed.elapsedNanos();
    return done;
  }

  private void startTrial(double trialNanos, int stepLog2) {
    nanosSinceTrial = 0;
    trialIntervalNanos *= 2;
    catchUp();
    boolean wasChaotic = survey.looksChaotic();
    survey = Survey.of(now.pattern());
    boolean hopeless = survey.looksChaotic() && trialIntervalNanos < 32 * firstTrialNanos;
    if (!hopeless && moveToHashlife()) {
      // Fresh ash is as new to Hashlife as a pattern just loaded, and takes as long to learn.
      creditNanos = Math.max(trialNanos / 2, wasChaotic ? fullCredit() : 0);
      hashlife.startFromStep(stepLog2);
    }
  }

  private BigInteger strideOnHashlife(BigInteger most, Watch watch) {
    if (creditNanos < 0 && handOver()) {
      return BigInteger.ZERO;
    }
    double wage = Math.scalb(TOLERANCE * tileNanosPerGeneration, hashlife.nextStepLog2(most));
    Watch timed = watch.withDeadline(creditNanos + wage);
    BigInteger done = hashlife.stride(most, timed);
    if (done.signum() > 0) {
      earn(wage - timed.elapsedNanos());
    } else if (timed.isPastDeadline()) {
      creditNanos = -1;
    }
    return done;
  }

  /**
   * Moves to tiles, unless the pattern has outgrown the estimate of them; then renews the credit.
   */
  private boolean handOver() {
    catchUp();
    Survey before = survey;
    survey = Survey.of(now.pattern());
    double growth = survey.tiles() / before.tiles();
    if (growth < 2 && moveToTiles()) {
      return true;
    }
    tileNanosPerGeneration *= growth > 2 ? growth : 2;
    creditNanos = fullCredit();
    return false;
  }

  private void earn(double nanos) {
    creditNanos = Math.min(creditNanos + nanos, fullCredit());
  }

  private double fullCredit() {
    return firstTrialNanos + survey.tiles() * NANOS_TO_CONVERT_TILE;
  }

  private void catchUp() {
    now = now.withPattern(current.export());
  }

  private boolean moveToTiles() {
    if (survey.bytes() > capBytes || !Tiles.spans(now.pattern()) || !tryMoveTo(tiles)) {
      return false;
    }
    trialIntervalNanos = Math.max(trialIntervalNanos, 2 * survey.tiles() * NANOS_TO_CONVERT_TILE);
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
    } catch (NoRoom | OutOfMemoryError e) {
      next.clear();
      return false;
    }
  }
}
