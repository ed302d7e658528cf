package org.lifescope.explorer.playback;

import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.explorer.threads.SessionThread.SessionTask;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.Threads;
import org.lifescope.session.Jump;
import org.lifescope.session.State;

/**
 * Runs an engine's jumps on a thread of their own, so that no command waits more than a moment for
 * it. A giant pattern takes time to hand back even when its jump is cancelled at once.
 */
final class JumpRunner implements AutoCloseable {
  /** Long enough to look over a result and then go on with all that the engine has learnt. */
  private static final Duration IDLE_TIME = Duration.ofMinutes(2);

  private final Engine engine;
  private final SessionThread sessionThread;
  private final Outbox outbox;
  private final ScheduledExecutorService engineThread;
  private final MemoryRelease memory;

  /** The jumps that have yet to arrive, in the order in which they run. */
  private final Queue<RunningJump> underWay = new ConcurrentLinkedQueue<>();

  private int documentNumber;

  JumpRunner(String name, Engine engine, SessionThread sessionThread, Outbox outbox) {
    this.engine = engine;
    this.sessionThread = sessionThread;
    this.outbox = outbox;
    engineThread = Threads.single(name);
    memory = new MemoryRelease(engine, engineThread, IDLE_TIME);
  }

  /** Notes a state that has been published, to tell when the engine's memory can go. */
  void update(State state) {
    if (state.documentNumber() != documentNumber) {
      documentNumber = state.documentNumber();
      memory.releaseNext();
    }
    memory.postpone();
  }

  /** Starts a jump. Once it has arrived, {@code then} follows within the same command. */
  RunningJump start(Jump jump, RunningJump.Purpose purpose, SessionTask then) {
    RunningJump running = new RunningJump(jump, purpose, then, sessionThread, outbox);
    underWay.add(running);
    var unused = running.arrived.thenRun(() -> underWay.remove(running));
    CompletionStage<Universe> outcome = running.outcome;
    if (jump.isKnown()) {
      running.outcome.complete(jump.from());
    } else {
      execute(running::run);
    }
    outcome.whenComplete((universe, failure) -> sessionThread.submit(running::arrive));
    return running;
  }

  /** Runs work on the engine's thread, after the jumps under way. It must not throw. */
  void execute(Consumer<Engine> work) {
    engineThread.execute(
        () -> {
          work.accept(engine);
          memory.postpone();
        });
  }

  Stream<RunningJump> underWay() {
    return underWay.stream();
  }

  boolean isIdle() {
    return underWay.isEmpty();
  }

  @Override
  public void close() {
    underWay.forEach(RunningJump::cancel);
    memory.cancel();
    engineThread.execute(engine::close);
    engineThread.shutdown();
  }
}
