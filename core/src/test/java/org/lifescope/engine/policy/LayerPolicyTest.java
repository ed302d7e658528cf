package org.lifescope.engine.policy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LayerPolicyTest {
  private static final long MILLION = 1_000_000;
  private static final int LONG_STEP = 20;

  private final LayerPolicy policy = new LayerPolicy();
  private long branches;
  private long spared;

  /** Works without layers until the policy wants them, for at most that many more branches. */
  private void runPlain(long most, int stepLog2, double streamShare, double passingShare) {
    for (long end = branches + most; !policy.wantsLayers() && policy.nextReview() <= end; ) {
      branches = policy.nextReview();
      policy.reviewPlain(branches, stepLog2, streamShare, passingShare);
    }
  }

  private void runLayered(long most, double sparedPerBranch) {
    for (long end = branches + most; policy.wantsLayers() && policy.nextReview() <= end; ) {
      spared += (long) ((policy.nextReview() - branches) * sparedPerBranch);
      branches = policy.nextReview();
      policy.reviewLayered(branches, spared);
    }
  }

  @Test
  void passingStreamsGetLayersAtTheFirstReview() {
    runPlain(MILLION, LONG_STEP, 0.9, 0.3);
    assertThat(policy.wantsLayers()).isTrue();
    assertThat(branches).isLessThan(20_000);
  }

  @Test
  void streamsThatNeverPassAndWorkThatIsNotStreamsGetNone() {
    runPlain(100 * MILLION, LONG_STEP, 1, 0);
    runPlain(100 * MILLION, LONG_STEP, 0.4, 0.4);
    assertThat(policy.wantsLayers()).isFalse();
  }

  @Test
  void shortStepsGetLayersOnlyInALongRun() {
    runPlain(2 * MILLION, 8, 0.9, 0.3);
    assertThat(policy.wantsLayers()).isFalse();
    runPlain(4 * MILLION, 8, 0.9, 0.3);
    assertThat(policy.wantsLayers()).isTrue();
  }

  @Test
  void shortJumpsNeverGetLayers() {
    policy.beginJump(branches, 10);
    runPlain(100 * MILLION, 10, 0.9, 0.3);
    assertThat(policy.wantsLayers()).isFalse();
  }

  @Test
  void shortJumpsSuspendLayersAndDoNotCountAgainstThem() {
    runPlain(MILLION, LONG_STEP, 0.9, 0.3);
    policy.beginJump(branches, 4);
    assertThat(policy.wantsLayers()).isFalse();
    branches += 100 * MILLION;
    policy.beginJump(branches, LONG_STEP);
    assertThat(policy.nextReview()).isGreaterThan(branches);
    runLayered(MILLION / 2, 0);
    assertThat(policy.wantsLayers()).isTrue();
  }

  @Test
  void aShortBurstDoesNotThrowAwayALongRunsResults() {
    runPlain(10 * MILLION, LONG_STEP, 0.2, 0);
    runPlain(MILLION, LONG_STEP, 0.9, 0.3);
    assertThat(policy.wantsLayers()).isFalse();
    runPlain(4 * MILLION, LONG_STEP, 0.9, 0.3);
    assertThat(policy.wantsLayers()).isTrue();
  }

  @Test
  void layersThatHavePaidOutlastALull() {
    runPlain(MILLION, LONG_STEP, 0.9, 0.3);
    runLayered(MILLION, 20);
    runLayered(5 * MILLION, 0);
    assertThat(policy.wantsLayers()).isTrue();
    runLayered(5 * MILLION, 0);
    assertThat(policy.wantsLayers()).isFalse();
  }

  @Test
  void layersThatAlwaysFailTakeASmallShareOfALongRun() {
    long layered = 0;
    while (branches < 1000 * MILLION) {
      runPlain(Long.MAX_VALUE / 2, LONG_STEP, 0.9, 0.3);
      long before = branches;
      runLayered(1000 * MILLION, 0.1);
      layered += branches - before;
    }
    assertThat(layered).isPositive().isLessThan(branches / 100);
  }
}
