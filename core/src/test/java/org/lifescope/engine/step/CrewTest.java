package org.lifescope.engine.step;

import static java.util.concurrent.TimeUnit.HOURS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The system's timer is made uselessly coarse here, so a worker goes on only if it is woken. */
@Timeout(60)
class CrewTest {
  private static final long COARSE_TIMER_NANOS = HOURS.toNanos(1);

  @Test
  void aWorkerThatWaitsForAResultIsWoken() throws InterruptedException {
    AtomicBoolean found = new AtomicBoolean();
    try (Crew crew = new Crew(2, COARSE_TIMER_NANOS)) {
      Thread waiter = new Thread(() -> crew.helpOrWait(0, 0, found::get));
      waiter.start();
      awaitSleep(waiter);
      found.set(true);
      crew.wakeWaiters();
      waiter.join();
    }
  }

  @Test
  void theCallerIsWokenWhenTheLastShareIsDone() {
    Thread caller = Thread.currentThread();
    AtomicBoolean helped = new AtomicBoolean();
    AtomicIntegerArray done = new AtomicIntegerArray(2);
    try (Crew crew = new Crew(2, COARSE_TIMER_NANOS)) {
      crew.forEach(
          2,
          1,
          (worker, from, to) -> {
            if (worker == 1 && !helped.getAndSet(true)) {
              awaitSleep(caller);
            }
            while (!helped.get()) {
              Thread.onSpinWait();
            }
            done.incrementAndGet(from);
          });
    }
    assertThat(done).containsExactly(1, 1);
  }

  private static void awaitSleep(Thread thread) {
    while (thread.getState() != Thread.State.TIMED_WAITING) {
      Thread.onSpinWait();
    }
  }
}
