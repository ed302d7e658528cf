package org.lifescope.engine.policy;

/**
 * Decides between Hashlife and tiles, from times that it is told. It reads no clock.
 *
 * <p>What tiles cost can be foreseen and what Hashlife costs cannot, so Hashlife works on credit.
 * It is credited with the time that tiles would have taken, is charged its own, and gives way when
 * it is in debt. Tiles give Hashlife a trial at intervals that double, so that failed trials waste
 * a bounded share of the time.
 */
public final class TilePolicy {
  private static final double NANOS_PER_TILE_GENERATION = 100;

  /** What it costs to take a tile out of a tree and put it back. */
  private static final double NANOS_TO_CONVERT_TILE = 30_000;

  /** Hashlife may be this much slower, since what it learns makes it faster later. */
  private static final double TOLERANCE = 1.5;

  /** Chaos gets no trial until the interval has grown to this many times the first. */
  private static final int INTERVALS_BEFORE_CHAOS_IS_TRIED = 32;

  private final double firstIntervalNanos;
  private final int threads;

  // The pattern at the last estimate, and Hashlife's work since.
  private double tiles;
  private boolean chaotic;
  private double hashlifeGenerations;
  private double hashlifeNanos;

  private double tileNanosPerGeneration;
  private double creditNanos;
  private double intervalNanos;
  private double nanosSinceTrial;

  public TilePolicy(long firstIntervalNanos, int threads) {
    this.firstIntervalNanos = (double) firstIntervalNanos;
    this.threads = threads;
  }

  /** Starts afresh, with a pattern that would take that many tiles. */
  public void restart(double tileCount, boolean looksChaotic) {
    noteEstimate(tileCount, looksChaotic);
    tileNanosPerGeneration = tiles * NANOS_PER_TILE_GENERATION / Math.sqrt(threads);
    creditNanos = fullCredit();
    intervalNanos = firstIntervalNanos;
    nanosSinceTrial = 0;
  }

  /** Returns how long Hashlife may spend on a step before it is in debt. */
  public double allowanceNanos(int stepLog2) {
    return creditNanos + tileCostNanos(Math.scalb(1.0, stepLog2));
  }

  public void hashlifeStepped(double generations, double nanos) {
    hashlifeGenerations += generations;
    hashlifeNanos += nanos;
    addCredit(tileCostNanos(generations) - nanos);
  }

  /** Notes that Hashlife used up its allowance without finishing the step. */
  public void hashlifeOverran(double nanos) {
    hashlifeNanos += nanos;
    creditNanos = -1;
  }

  /** Credits Hashlife with what the export would have cost tiles, which rebuild the whole tree. */
  public void hashlifeExported(double nanos) {
    addCredit(conversionNanos(tiles) - nanos);
  }

  public boolean isHashlifeInDebt() {
    return creditNanos < 0;
  }

  /**
   * Tells whether tiles should take over from a Hashlife that is in debt. If the pattern has grown,
   * Hashlife was credited too little, so its work is valued again. Its credit is renewed either
   * way, in case tiles do not fit.
   */
  public boolean reviewDebt(double tileCount, boolean looksChaotic) {
    double growth = tileCount / tiles;
    tileNanosPerGeneration *= growth > 2 ? growth : 2;
    boolean tilesAreCheaper =
        growth < 2
            || hashlifeNanos > tileCostNanos(hashlifeGenerations) + conversionNanos(tileCount);
    noteEstimate(tileCount, looksChaotic);
    creditNanos = fullCredit();
    return tilesAreCheaper;
  }

  public void tilesStepped(double generations, double nanos, double tileCount) {
    tileNanosPerGeneration = nanos / generations;
    nanosSinceTrial += nanos;
    // A trial must convert every tile, and that should stay a small part of the work.
    intervalNanos = Math.max(intervalNanos, 6 * conversionNanos(tileCount));
  }

  public void tilesExported(double nanos) {
    nanosSinceTrial += nanos;
  }

  /**
   * Tells whether tiles should stop for a trial of Hashlife.
   *
   * @param isActive whether much of the field is still changing
   */
  public boolean isTrialDue(double generationsLeft, boolean isActive) {
    // A trial pays if much is left to do, or if the caller keeps coming back for more.
    boolean canPay =
        generationsLeft * tileNanosPerGeneration > intervalNanos
            || nanosSinceTrial > 8 * intervalNanos;
    // Chaos that has not finished calming down is unlikely to pass a trial.
    return canPay && nanosSinceTrial > (chaotic && isActive ? 4 : 1) * intervalNanos;
  }

  /** Returns the step that a trial starts with: what tiles would do in the time of the trial. */
  public int trialStepLog2() {
    return Math.max(0, Math.getExponent(intervalNanos / 4 / tileNanosPerGeneration));
  }

  /** Takes a fresh estimate when a trial is due, and tells whether to hold the trial. */
  public boolean beginTrial(double tileCount, boolean looksChaotic) {
    boolean wasChaotic = chaotic;
    noteEstimate(tileCount, looksChaotic);
    // What chaos has left behind is as new to Hashlife as a pattern that has just been loaded.
    creditNanos = Math.max(intervalNanos / 8, wasChaotic ? fullCredit() : 0);
    nanosSinceTrial = 0;
    intervalNanos *= 2;
    return !chaotic || intervalNanos >= INTERVALS_BEFORE_CHAOS_IS_TRIED * firstIntervalNanos;
  }

  private void noteEstimate(double tileCount, boolean looksChaotic) {
    tiles = tileCount;
    chaotic = looksChaotic;
    hashlifeGenerations = 0;
    hashlifeNanos = 0;
  }

  private void addCredit(double nanos) {
    creditNanos = Math.min(creditNanos + nanos, fullCredit());
  }

  private double fullCredit() {
    return firstIntervalNanos + conversionNanos(tiles);
  }

  private double tileCostNanos(double generations) {
    return TOLERANCE * tileNanosPerGeneration * generations;
  }

  private static double conversionNanos(double tileCount) {
    return tileCount * NANOS_TO_CONVERT_TILE;
  }
}
