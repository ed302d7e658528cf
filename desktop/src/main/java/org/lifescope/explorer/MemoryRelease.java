package org.lifescope.explorer;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;

/**
 * Gives the engine's memory back to the system when the document is replaced, or has been left
 * alone for a time. Any thread may call, and the release waits its turn on the engine's thread.
 */
final class MemoryRelease {
  /** A full collection holds up a frame, so it is made only if the heap has grown this much. */
  private static final long WORTH_COLLECTING_BYTES = 64L << 20;

  private final Engine engine;
  private final ScheduledExecutorService engineThread;
  private final Duration idleTime;
  private @Nullable Future<?> countdown;

  /** Belongs to the engine's thread. */
  private long settledHeapBytes = Runtime.getRuntime().totalMemory();

  MemoryRelease(Engine engine, ScheduledExecutorService engineThread, Duration idleTime) {
    this.engine = engine;
    this.engineThread = engineThread;
    this.idleTime = idleTime;
  }

  /** Starts the idle time afresh. */
  synchronized void postpone() {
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
    engine.forget();
    // An idle program makes no garbage, so Java would never collect and shrink its heap by itself.
    if (Runtime.getRuntime().totalMemory() > settledHeapBytes + WORTH_COLLECTING_BYTES) {
      System.gc();
      settledHeapBytes = Runtime.getRuntime().totalMemory();
    }
  }
}
