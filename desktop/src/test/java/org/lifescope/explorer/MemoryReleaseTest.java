package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.Desk.GLIDER;
import static org.lifescope.explorer.Desk.R_PENTOMINO;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lifescope.engine.Algorithm;
import org.lifescope.engine.Engine;
import org.lifescope.platform.Threads;

/** An engine that has forgotten counts its lookups from 0 again. */
class MemoryReleaseTest extends DeskTest {
  private final Engine engine = Engine.builder().algorithm(Algorithm.HASHLIFE).build();

  @BeforeEach
  void makeAJump() throws IOException {
    replaceDesk(new Desk(folder, engine, 64 << 20));
    desk.open(R_PENTOMINO);
    desk.playback.goTo("1000");
    desk.settle();
    assertThat(engine.lookups()).isPositive();
  }

  @Test
  void anotherDocumentReleasesWhatTheEngineHasLearnt() throws IOException {
    desk.open(GLIDER);
    desk.until(() -> engine.lookups() == 0);
    desk.playback.goTo("400");
    assertThat(desk.cells()).hasSize(5);
  }

  @Test
  void anEditKeepsIt() {
    long before = engine.lookups();
    desk.toggle(5000, 5000);
    desk.playback.nextGeneration();
    desk.settle();
    assertThat(engine.lookups()).isGreaterThan(before);
  }

  @Test
  void idleTimeReleasesIt() {
    ScheduledThreadPoolExecutor thread = Threads.single("test-engine");
    new MemoryRelease(engine, thread, Duration.ofMillis(1)).postpone();
    desk.until(() -> engine.lookups() == 0);
    thread.shutdown();
    assertThat(thread.getQueue()).isEmpty();
  }

  @Test
  void eachUseReplacesTheCountdown() {
    ScheduledThreadPoolExecutor thread = Threads.single("test-engine");
    MemoryRelease memory = new MemoryRelease(engine, thread, Duration.ofHours(1));
    memory.postpone();
    Runnable first = thread.getQueue().peek();
    memory.postpone();
    assertThat(thread.getQueue()).hasSize(1).doesNotContain(first);
    thread.shutdownNow();
  }
}
