package org.lifescope.explorer.playback;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.explorer.threads.SessionThread.SessionTask;
import org.lifescope.platform.Threads;
import org.lifescope.session.Jump;
import org.lifescope.session.Session;
import org.lifescope.session.State;
import org.lifescope.session.Timeline.Action;

/**
 * Sends each jump to one of two engines, so that Play costs what the view costs.
 *
 * <p>On a giant, a short jump advances only a crop around the view, and the present moves to it.
 * The whole universe then lags. {@link CatchUp} brings it along on the other engine, in long jumps,
 * which cost little more than short ones. Each new crop is cut from the latest whole universe.
 *
 * <pre>
 *   crops   . . . . . . . . . . . . . . . . . . .      one for each step
 *           |               |
 *   whole   o---------------o------------- >           one for 64 generations or more
 * </pre>
 *
 * <p>Jumps are planned, started and updated on the session's thread. Any thread may call the rest.
 */
final class Jumps implements AutoCloseable {
  /** Long enough to look over a result and then go on with all that the engine has learnt. */
  private static final Duration IDLE_TIME = Duration.ofMinutes(2);

  final JumpRunner whole;
  final JumpRunner crops;
  volatile ViewArea view = ViewArea.NONE;

  private final MemoryRelease memory;
  private int documentNumber;

  Jumps(Engine engine, Engine cropEngine, SessionThread thread, Outbox outbox) {
    ScheduledExecutorService engineThread = Threads.single("engine");
    memory = new MemoryRelease(List.of(engine, cropEngine), engineThread, IDLE_TIME);
    whole = new JumpRunner(engine, engineThread, memory::postpone, thread, outbox);
    crops = new JumpRunner(cropEngine, Threads.single("crop"), memory::postpone, thread, outbox);
  }

  /** Notes a state that has been published, to tell when the engines' memory can go. */
  void update(State state) {
    if (state.documentNumber() != documentNumber) {
      documentNumber = state.documentNumber();
      memory.releaseNext();
    }
    memory.postpone();
  }

  Jump plan(Session session, Action action, BigInteger generation) {
    return session.planJump(action, generation, view.wanted());
  }

  /** Tells whether a jump would start at once. */
  boolean isIdleFor(Jump jump) {
    return runnerFor(jump).isIdle();
  }

  /** Starts a jump. One of the whole universe makes catching up needless, so it cancels that. */
  RunningJump start(Jump jump, RunningJump.Purpose purpose, SessionTask then) {
    if (jump.crop() == null) {
      whole.underWay().filter(RunningJump::isCatchingUp).forEach(RunningJump::cancel);
    }
    return runnerFor(jump).start(jump, purpose, then);
  }

  @Nullable JobStatus job() {
    return Stream.concat(whole.underWay(), crops.underWay())
        .flatMap(running -> Stream.ofNullable(running.status()))
        .findFirst()
        .orElse(null);
  }

  @Override
  public void close() {
    memory.cancel();
    whole.close();
    crops.close();
  }

  private JumpRunner runnerFor(Jump jump) {
    return jump.crop() == null ? whole : crops;
  }
}
