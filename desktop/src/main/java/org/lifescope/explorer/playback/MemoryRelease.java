package org.lifescope.explorer.playback;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;

/** Gives memory back once the window has been left alone for a time. Any thread may call. */
public final class MemoryRelease {
  private final Runnable release;
  private final ScheduledExecutorService thread;
  private final Duration idleTime;
  private @Nullable Future<?> countdown;

  public MemoryRelease(Runnable release, ScheduledExecutorService thread, Duration idleTime) {
    this.release = release;
    this.thread = thread;
    this.idleTime = idleTime;
  }

  /** Starts the idle time afresh. */
  public synchronized void postpone() {
    if (countdown != null) {
      countdown.cancel(false);
    }
    countdown = thread.schedule(release, idleTime.toMillis(), MILLISECONDS);
  }
}
