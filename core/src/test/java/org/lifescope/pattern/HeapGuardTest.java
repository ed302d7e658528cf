package org.lifescope.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.lifescope.testing.Cell;

@Isolated
class HeapGuardTest {
  private final Set<Cell> soup = Cell.soup(new Random(4117), 0, 0, 1500, 1500);

  @AfterEach
  void removeGuard() {
    HeapGuard.install(() -> false);
  }

  @Test
  void buildingStopsOnlyWhileTheGuardFindsTheHeapFull() {
    HeapGuard.install(() -> true);
    assertThatThrownBy(() -> Cell.patternOf(soup)).isInstanceOf(HeapFullException.class);
    HeapGuard.install(() -> false);
    assertThat(Cell.patternOf(soup).population()).isEqualTo(soup.size());
  }
}
