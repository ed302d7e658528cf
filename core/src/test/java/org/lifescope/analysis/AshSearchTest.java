package org.lifescope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.analysis.Samples.GLIDER;
import static org.lifescope.analysis.Samples.after;
import static org.lifescope.analysis.Samples.at;
import static org.lifescope.analysis.Samples.censusByName;
import static org.lifescope.analysis.Samples.rle;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifescope.analysis.objects.AshSearch;
import org.lifescope.analysis.period.Fingerprints;
import org.lifescope.analysis.period.LookAheadSearch;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.IncrementalSearch;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Universe;

class AshSearchTest {
  static IntStream phases() {
    return IntStream.range(0, 15);
  }

  /** In some phases, the look-ahead's samples of this oscillator look like a rise or a fall. */
  @ParameterizedTest
  @MethodSource("phases")
  void provesSettlingThoughTheLookAheadHasFinishedFirst(int phase) {
    Universe start = after(Universe.of(rle("xp15_4r4z4r4").union(at(GLIDER, 100, 200))), phase);
    try (Engine engine = Engine.create()) {
      Evolution evolution = new Evolution(start, engine, Progress.NONE);
      LookAheadSearch lookAhead = new LookAheadSearch(evolution, new Fingerprints());
      assertThat(exhaust(lookAhead)).isEmpty();
      Identity identity =
          new Answers(evolution).ofAsh(exhaust(new AshSearch(evolution, lookAhead)).orElseThrow());
      assertThat(identity.generation()).isEqualTo(phase);
      assertThat(censusByName(identity)).isEqualTo(Map.of("pentadecathlon", 1L, "glider", 1L));
    }
  }

  private static <T> Optional<T> exhaust(IncrementalSearch<T> search) {
    Optional<T> answer = Optional.empty();
    while (answer.isEmpty() && search.wantsTurn()) {
      answer = search.takeTurn();
    }
    return answer;
  }
}
