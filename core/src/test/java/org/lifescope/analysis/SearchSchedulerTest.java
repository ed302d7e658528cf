package org.lifescope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.lifescope.analysis.search.IncrementalSearch;

class SearchSchedulerTest {
  private final StringBuilder turns = new StringBuilder();
  private long nanos;

  @Test
  void theSearchWithTheLeastTimeGoesNextUntilNoneWantsATurn() {
    SearchScheduler scheduler =
        new SearchScheduler()
            .add(search('a', 3), found -> found)
            .add(search('b', 1), found -> found);
    assertThat(scheduler.run(() -> nanos)).isEmpty();
    assertThat(turns).hasToString("abbbabbb");
  }

  /** Returns a search that finds nothing, and stops after six nanoseconds of its own. */
  private IncrementalSearch<Identity> search(char name, long turnNanos) {
    return new IncrementalSearch<>() {
      private long spentNanos;

      @Override
      public boolean wantsTurn() {
        return spentNanos < 6;
      }

      @Override
      public Optional<Identity> takeTurn() {
        turns.append(name);
        spentNanos += turnNanos;
        nanos += turnNanos;
        return Optional.empty();
      }
    };
  }
}
