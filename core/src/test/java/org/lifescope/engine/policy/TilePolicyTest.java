package org.lifescope.engine.policy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TilePolicyTest {
  private static final long SECOND = 1_000_000_000;
  private static final double TILES = 1000;

  /** What the policy expects a generation on that many tiles to take. */
  private static final double TILE_NANOS = 100_000;

  private final TilePolicy policy = new TilePolicy(SECOND / 5, 1);

  /** Steps on tiles for that long, failing every trial, and returns the time that trials took. */
  private double failTrialsFor(double nanos, boolean chaotic) {
    double wasted = 0;
    for (double spent = 0; spent < nanos; spent += 100 * TILE_NANOS) {
      policy.tilesStepped(100, 100 * TILE_NANOS, TILES);
      if (policy.isTrialDue(1e18, chaotic) && policy.beginTrial(TILES, chaotic)) {
        double allowance = policy.allowanceNanos(policy.trialStepLog2());
        wasted += allowance;
        policy.hashlifeOverran(allowance);
        assertThat(policy.reviewDebt(TILES, chaotic)).isTrue();
      }
    }
    return wasted;
  }

  @Test
  void hashlifeThatKeepsUpWithTilesIsNeverInDebt() {
    policy.restart(TILES, false);
    for (int step = 0; step < 1000; step++) {
      policy.hashlifeStepped(1024, 1024 * TILE_NANOS);
      assertThat(policy.isHashlifeInDebt()).isFalse();
    }
  }

  @Test
  void earlierSavingsDoNotPayForALongStretchOfSlowness() {
    policy.restart(TILES, false);
    policy.hashlifeStepped(1e12, SECOND);
    policy.hashlifeStepped(16, SECOND);
    assertThat(policy.isHashlifeInDebt()).isTrue();
    assertThat(policy.reviewDebt(TILES, false)).isTrue();
  }

  @Test
  void aPatternThatHasGrownHasItsDebtValuedAgain() {
    policy.restart(TILES, false);
    policy.hashlifeStepped(1024, SECOND);
    assertThat(policy.isHashlifeInDebt()).isTrue();
    assertThat(policy.reviewDebt(100 * TILES, false)).isFalse();
    assertThat(policy.isHashlifeInDebt()).isFalse();
  }

  @Test
  void failedTrialsWasteABoundedShareOfALongRun() {
    policy.restart(TILES, false);
    assertThat(failTrialsFor(1000.0 * SECOND, false)).isPositive().isLessThan(1000.0 * SECOND);
  }

  @Test
  void chaosGetsNoTrialAtFirstButIsTriedInTheEnd() {
    policy.restart(TILES, true);
    assertThat(failTrialsFor(10.0 * SECOND, true)).isZero();
    assertThat(failTrialsFor(100.0 * SECOND, true)).isPositive();
  }

  @Test
  void aJobThatIsNearlyDoneGetsNoTrial() {
    policy.restart(TILES, false);
    policy.tilesStepped(5000, 5000 * TILE_NANOS, TILES);
    assertThat(policy.isTrialDue(100, false)).isFalse();
    assertThat(policy.isTrialDue(1e9, false)).isTrue();
  }
}
