package org.lifescope.explorer.playback;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
  final JumpRunner whole;
  final JumpRunner crops;
  volatile ViewArea view = ViewArea.NONE;

  private final SharedEngine engine;
  private int documentNumber;

  Jumps(SharedEngine engine, SessionThread thread, Outbox outbox) {
    this.engine = engine;
    whole = new JumpRunner(engine, Threads.single("engine"), engine::noteUse, thread, outbox);
    crops =
        new JumpRunner(
            engine.small()::advance, Threads.single("crop"), engine::noteUse, thread, outbox);
  }

  /** Notes a state that has been published, to tell when the engines' memory can go. */
  void update(State state) {
    if (state.documentNumber() != documentNumber) {
      documentNumber = state.documentNumber();
      whole.execute(unused -> engine.release());
    }
    engine.noteUse();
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
    whole.close();
    crops.close();
  }

  private JumpRunner runnerFor(Jump jump) {
    return jump.crop() == null ? whole : crops;
  }
}
