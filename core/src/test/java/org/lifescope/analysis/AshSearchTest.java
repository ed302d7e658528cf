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
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Universe;

class AshSearchTest {
  static IntStream phases() {
    return IntStream.range(0, 15);
  }

  /** In some phases, the scout's samples of this oscillator look like a rise or a fall. */
  @ParameterizedTest
  @MethodSource("phases")
  void provesSettlingThoughTheScoutHasFinishedFirst(int phase) {
    Universe start = after(Universe.of(rle("xp15_4r4z4r4").union(at(GLIDER, 100, 200))), phase);
    try (Engine engine = Engine.create()) {
      Evolution timeline = new Evolution(start, engine, Progress.NONE);
      LookAheadSearch scout = new LookAheadSearch(timeline, new Fingerprints());
      assertThat(exhaust(scout)).isEmpty();
      Identity identity = exhaust(new AshSearch(timeline, scout)).orElseThrow();
      assertThat(identity.generation()).isEqualTo(phase);
      assertThat(censusByName(identity)).isEqualTo(Map.of("pentadecathlon", 1L, "glider", 1L));
    }
  }

  private static Optional<Identity> exhaust(IncrementalSearch search) {
    Optional<Identity> answer = Optional.empty();
    while (answer.isEmpty() && search.wantsTurn()) {
      answer = search.takeTurn();
    }
    return answer;
  }
}
