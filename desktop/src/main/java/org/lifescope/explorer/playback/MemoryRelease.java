package org.lifescope.explorer.playback;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.platform.Heap;

/**
 * Gives the engines' memory back to the system when the document is replaced, or has been left
 * alone for a time. Any thread may call, and the release waits its turn on an engine's thread.
 */
public final class MemoryRelease {
  private final List<Engine> engines;
  private final ScheduledExecutorService engineThread;
  private final Duration idleTime;
  private @Nullable Future<?> countdown;

  public MemoryRelease(
      List<Engine> engines, ScheduledExecutorService engineThread, Duration idleTime) {
    this.engines = engines;
    this.engineThread = engineThread;
    this.idleTime = idleTime;
  }

  /** Starts the idle time afresh. */
  public synchronized void postpone() {
    cancel();
    countdown = engineThread.schedule(this::release, idleTime.toMillis(), MILLISECONDS);
  }

  /** Releases the memory before the engine's next job. */
  void releaseNext() {
    engineThread.execute(this::release);
  }

  synchronized void cancel() {
    if (countdown != null) {
      countdown.cancel(false);
    }
  }

  private void release() {
    engines.forEach(Engine::forget);
    Heap.shrink();
  }
}
