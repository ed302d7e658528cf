package org.lifescope.explorer.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;
import org.lifescope.testing.Cell;

class SharedEngineTest {
  /** The small engine is too small for anything, so the second jump has to get a turn. */
  @Test
  void aLongJumpGivesWayAndStillArrivesAtTrueCells() throws Exception {
    Universe chaos = new Soup(64, 64, 2000, 1).universe(Rule.parse("B2/S"));
    Universe pentomino = Universe.of(Cell.picture(".OO", "OO", ".O"));
    AtomicBoolean stops = new AtomicBoolean();
    CompletableFuture<BigInteger> started = new CompletableFuture<>();
    Progress progress =
        new Progress() {
          @Override
          public boolean isCancelled() {
            return stops.get();
          }

          @Override
          public void reached(BigInteger generation) {
            started.complete(generation);
          }
        };
    try (SharedEngine engine =
            new SharedEngine(Engine.create(), Engine.builder().memoryBytes(1).build());
        Engine alone = Engine.create()) {
      CompletableFuture<Universe> endless =
          CompletableFuture.supplyAsync(
              () -> engine.advance(chaos, BigInteger.TEN.pow(9), progress),
              task -> new Thread(task).start());
      started.get();
      assertThat(
              engine
                  .advance(pentomino, BigInteger.valueOf(1103), Progress.NONE)
                  .pattern()
                  .population())
          .isEqualTo(116);
      assertThat(endless).isNotDone();
      stops.set(true);
      Universe reached = endless.get();
      assertThat(reached).isEqualTo(alone.advance(chaos, reached.generation(), Progress.NONE));
    }
  }
}
