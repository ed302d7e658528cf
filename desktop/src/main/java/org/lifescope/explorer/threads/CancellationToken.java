package org.lifescope.explorer.threads;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Progress;
import org.lifescope.platform.IoTask;

/**
 * Cancels one job, which either polls it or runs in {@link #interruptWhile}. Any thread may call.
 */
public final class CancellationToken implements Progress {
  /** Work is not interrupted for this long, so Esc just after a small edit does not lose it. */
  private static final long GRACE_MILLIS = 150;

  private final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
  private @Nullable Thread working;

  public void cancel() {
    cancelled.complete(true);
  }

  @Override
  public boolean isCancelled() {
    return cancelled.isDone();
  }

  /** Does work on this thread, which a cancel interrupts. The interrupt does not outlast it. */
  public void interruptWhile(IoTask work) throws IOException {
    setWorking(Thread.currentThread());
    CompletionStage<Boolean> graceOver =
        new CompletableFuture<Boolean>().completeOnTimeout(true, GRACE_MILLIS, MILLISECONDS);
    graceOver.runAfterBoth(cancelled, this::interrupt);
    try {
      work.run();
    } finally {
      setWorking(null);
      Thread.interrupted();
    }
  }

  private synchronized void setWorking(@Nullable Thread thread) {
    working = thread;
  }

  private synchronized void interrupt() {
    if (working != null) {
      working.interrupt();
    }
  }
}
