package org.lifescope.engine.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A sleeping worker is seen to use no timer, so it goes on only if it is woken. */
@Timeout(60)
class WorkerPoolTest {
  @Test
  void aWorkerThatWaitsIsWoken() throws InterruptedException {
    AtomicBoolean found = new AtomicBoolean();
    try (WorkerPool pool = new WorkerPool(2)) {
      Thread waiter = new Thread(() -> pool.await(found::get));
      waiter.start();
      awaitSleep(waiter);
      found.set(true);
      pool.wakeAll();
      waiter.join();
    }
  }

  @Test
  void theCallerIsWokenWhenTheLastShareIsDone() {
    Thread caller = Thread.currentThread();
    AtomicBoolean helped = new AtomicBoolean();
    AtomicIntegerArray done = new AtomicIntegerArray(2);
    try (WorkerPool pool = new WorkerPool(2)) {
      pool.forEach(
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

  @Test
  void aHelpersFailureReachesTheCaller() {
    AtomicBoolean helped = new AtomicBoolean();
    WorkerPool.RangeTask failingInHelper =
        (worker, from, to) -> {
          if (worker == 1) {
            helped.set(true);
            throw new NoRoomException();
          }
          while (!helped.get()) {
            Thread.onSpinWait();
          }
        };
    try (WorkerPool pool = new WorkerPool(2)) {
      assertThatThrownBy(() -> pool.forEach(2, 1, failingInHelper))
          .isInstanceOf(NoRoomException.class);
    }
  }

  private static void awaitSleep(Thread thread) {
    while (thread.getState() != Thread.State.WAITING) {
      Thread.onSpinWait();
    }
  }
}
