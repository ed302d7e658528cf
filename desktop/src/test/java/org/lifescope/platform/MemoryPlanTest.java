package org.lifescope.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryPlanTest {
  @ParameterizedTest
  @ValueSource(longs = {64L << 20, 1L << 30, 6L << 30, 1L << 40})
  void theSharesLeaveRoomBeforeTheHeapCountsAsFull(long heapBytes) {
    MemoryPlan plan = new MemoryPlan(heapBytes);
    long window =
        plan.windowEngineBytes()
            + plan.historyBytes()
            + plan.windowIdentifyBytes() * 5 / 4
            + plan.activityBytes()
            + plan.graphBytes()
            + plan.cropBytes();
    assertThat(window).isLessThan(plan.fullBytes());
    assertThat(plan.subcommandEngineBytes()).isLessThan(plan.fullBytes());
    assertThat(plan.subcommandIdentifyBytes() * 5 / 4).isLessThan(plan.fullBytes());
    assertThat(plan.fullBytes()).isLessThan(heapBytes);
  }
}
