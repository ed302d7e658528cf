package org.lifescope.explorer.playback;

import java.util.Queue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.explorer.threads.SessionThread.SessionTask;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Advancer;
import org.lifescope.session.Jump;

/**
 * Runs an engine's jumps on a thread of their own, so that no command waits more than a moment for
 * it. A giant pattern takes time to hand back even when its jump is cancelled at once.
 */
final class JumpRunner implements AutoCloseable {
  private final Advancer engine;
  private final SessionThread sessionThread;
  private final Outbox outbox;
  private final ScheduledExecutorService engineThread;
  private final Runnable afterWork;

  /** The jumps that have yet to arrive, in the order in which they run. */
  private final Queue<RunningJump> underWay = new ConcurrentLinkedQueue<>();

  /** Takes over a thread, on which {@code afterWork} follows each piece of work. */
  JumpRunner(
      Advancer engine,
      ScheduledExecutorService engineThread,
      Runnable afterWork,
      SessionThread sessionThread,
      Outbox outbox) {
    this.engine = engine;
    this.sessionThread = sessionThread;
    this.outbox = outbox;
    this.engineThread = engineThread;
    this.afterWork = afterWork;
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
  void execute(Consumer<Advancer> work) {
    engineThread.execute(
        () -> {
          work.accept(engine);
          afterWork.run();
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
    engineThread.shutdown();
  }
}
