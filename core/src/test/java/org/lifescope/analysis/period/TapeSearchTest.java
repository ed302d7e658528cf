package org.lifescope.analysis.period;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.analysis.Samples.GLIDER;
import static org.lifescope.analysis.Samples.at;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lifescope.analysis.Samples;
import org.lifescope.analysis.period.StreamLandmarks.Alignment;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Position;

class TapeSearchTest {
  private final Engine engine = Engine.create();
  private final Universe tapes =
      Universe.of(tape(1).union(at(tape(2).transform(Symmetry.ROTATE_HALF), 50, 0)));
  private final Evolution evolution = new Evolution(tapes, engine, Progress.NONE);

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  private static Pattern tape(long seed) {
    Random random = new Random(seed);
    Pattern tape = Pattern.empty();
    for (int i = 0, place = 0; i < 100; i++, place += 10 + random.nextInt(40)) {
      tape = tape.union(at(GLIDER, place, place));
    }
    return tape;
  }

  @Test
  void stillCircuitryAloneGivesNoReading() {
    Random random = new Random(1);
    Pattern pattern = Samples.at(Samples.GLIDER, 500, 500);
    for (long place = 0; place < 1600; place++) {
      if (random.nextBoolean()) {
        pattern = pattern.union(Samples.at(Samples.BLOCK, place % 40 * 4, place / 40 * 4));
      }
    }
    Evolution evolution = new Evolution(Universe.of(pattern), engine, Progress.NONE);
    evolution.at(BigInteger.valueOf(4096));
    assertThat(new TapeSearch(evolution).read()).isEmpty();
  }

  @Test
  void twoStreamsTellTimeFromDisplacement() {
    Universe later = engine.advance(tapes, 4000);
    StreamLandmarks before = new StreamLandmarks(tapes, evolution);
    StreamLandmarks after =
        new StreamLandmarks(later.withPattern(at(later.pattern(), 7, -300)), evolution);

    Alignment forward = after.alignWith(before).orElseThrow();
    Alignment backward = before.alignWith(after).orElseThrow();

    assertThat(forward).isEqualTo(new Alignment(1000, Position.of(7, -300), forward.votes()));
    assertThat(backward).isEqualTo(new Alignment(-1000, Position.of(-7, 300), backward.votes()));
  }

  @Test
  void otherTapesTellNothing() {
    Universe others =
        Universe.of(tape(3).union(at(tape(4).transform(Symmetry.ROTATE_HALF), 50, 0)));
    assertThat(
            new StreamLandmarks(others, evolution).alignWith(new StreamLandmarks(tapes, evolution)))
        .isEmpty();
  }

  @Test
  void tapeThatOnlyFliesOnIsInItsFirstPeriodAtAnyPhase() {
    TapeSearch search = new TapeSearch(evolution);
    for (int generation = 5000; generation < 5004; generation++) {
      evolution.at(BigInteger.valueOf(generation));
      assertThat(search.wantsTurn()).isTrue();
      assertThat(search.takeTurn()).isEmpty();
      assertThat(search.isPromising()).isTrue();
    }
  }
}
