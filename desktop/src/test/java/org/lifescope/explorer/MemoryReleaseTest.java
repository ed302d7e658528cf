package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.R_PENTOMINO;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lifescope.engine.Algorithm;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.playback.MemoryRelease;
import org.lifescope.platform.Threads;

/** An engine that has forgotten counts its lookups from 0 again. */
class MemoryReleaseTest extends HeadlessWindowTest {
  private final Engine engine = Engine.builder().algorithm(Algorithm.HASHLIFE).build();

  @BeforeEach
  void makeAJump() throws IOException {
    replaceWindow(new HeadlessWindow(folder, engine, 64 << 20));
    window.open(R_PENTOMINO);
    window.playback.goTo("1000");
    window.settle();
    assertThat(engine.lookups()).isPositive();
  }

  @Test
  void anotherDocumentReleasesWhatTheEngineHasLearnt() throws IOException {
    window.open(GLIDER);
    window.until(() -> engine.lookups() == 0);
    window.playback.goTo("400");
    assertThat(window.cells()).hasSize(5);
  }

  @Test
  void anEditKeepsIt() {
    long before = engine.lookups();
    window.toggle(5000, 5000);
    window.playback.nextGeneration();
    window.settle();
    assertThat(engine.lookups()).isGreaterThan(before);
  }

  @Test
  void idleTimeReleasesIt() {
    ScheduledThreadPoolExecutor thread = Threads.single("test-engine");
    new MemoryRelease(engine::forget, thread, Duration.ofMillis(1)).postpone();
    window.until(() -> engine.lookups() == 0);
    thread.shutdown();
    assertThat(thread.getQueue()).isEmpty();
  }

  @Test
  void eachUseReplacesTheCountdown() {
    ScheduledThreadPoolExecutor thread = Threads.single("test-engine");
    MemoryRelease memory = new MemoryRelease(engine::forget, thread, Duration.ofHours(1));
    memory.postpone();
    Runnable first = thread.getQueue().peek();
    memory.postpone();
    assertThat(thread.getQueue()).hasSize(1).doesNotContain(first);
    thread.shutdownNow();
  }
}
