package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.math.BigInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.engine.MemoryLimitException;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.history.Timeline;
import org.lifescope.explorer.history.Timeline.Action;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Universe;

/** The commands that move through time. Each returns at once. */
public final class Playback {
  /** A new jump gets this long before a later command interrupts it, so quick ones keep order. */
  private static final long HEAD_START_NANOS = MILLISECONDS.toNanos(25);

  private static final long DOUBLING_NANOS = MILLISECONDS.toNanos(250);

  private final Workspace space;
  private final Worker worker;
  private final Engine engine;

  private @Nullable Action scrubbing;

  Playback(Workspace space, Engine engine) {
    this.space = space;
    this.worker = space.worker;
    this.engine = engine;
  }

  public void run() {
    worker.submit(() -> worker.setRun(new Play()));
  }

  public void runOrPause() {
    worker.submit(() -> worker.setRun(worker.run() instanceof Play ? null : new Play()));
  }

  /** Ends a run, a jump or a load. The generations that were completed are kept. */
  public void stop() {
    worker.stop();
  }

  public void nextGeneration() {
    worker.submit(() -> jumpBy(ONE));
  }

  public void previousGeneration() {
    worker.submit(() -> jumpBy(ONE.negate()));
  }

  public void step() {
    worker.submit(() -> jumpBy(space.speed.step()));
  }

  public void stepBack() {
    worker.submit(() -> jumpBy(space.speed.step().negate()));
  }

  public void reset() {
    worker.submit(() -> jumpTo(space.timeline.start().generation(), "reset"));
  }

  public void goTo(BigInteger generation) {
    worker.submit(() -> jumpTo(generation, "jump"));
  }

  /**
   * Goes to a generation such as 1e12 or 2^100, or by a distance such as +500 or -20.
   *
   * @throws IllegalArgumentException or LimitException, at once, if the text is no such number
   */
  public void goTo(String text) {
    BigInteger number = Numbers.parse(text);
    if (Numbers.isSigned(text)) {
      worker.submit(() -> jumpBy(number));
    } else {
      goTo(number);
    }
  }

  /**
   * Goes to a generation on the timeline, passing through the edits on the way. All the calls up to
   * {@link #endScrub} are undone as one.
   */
  public void scrubTo(BigInteger generation) {
    Action action = scrubbing == null ? new Action("scrub") : scrubbing;
    scrubbing = action;
    worker.submit(() -> worker.setRun(new Jump(action, generation)));
  }

  public void endScrub() {
    scrubbing = null;
  }

  public void faster() {
    changeSpeed(speed -> speed.plus(1));
  }

  public void slower() {
    changeSpeed(speed -> new Speed(speed.level() - 1, false));
  }

  public void setSpeed(Speed speed) {
    changeSpeed(old -> speed);
  }

  public void toggleDoubling() {
    changeSpeed(speed -> new Speed(speed.level(), !speed.doubling()));
  }

  /** Turns {@link State#changes} on or off. */
  public void toggleActivity() {
    worker.submit(() -> space.showsActivity = !space.showsActivity);
  }

  /** Starts a run from the worker's own thread. */
  void play(Speed speed) {
    space.speed = speed;
    worker.setRun(new Play());
  }

  private void changeSpeed(UnaryOperator<Speed> change) {
    worker.submit(
        () -> {
          space.speed = change.apply(space.speed);
          if (worker.run() instanceof Play play) {
            play.target = null;
          }
        });
  }

  /** Counts from the end of the jump under way, if any, so that no key press is lost. */
  private void jumpBy(BigInteger generations) {
    BigInteger from = worker.run() instanceof Jump jump ? jump.target : space.now().generation();
    jumpTo(from.add(generations), generations.signum() < 0 ? "step back" : "step");
  }

  private void jumpTo(BigInteger generation, String name) {
    Limits.check(generation, "the generation");
    BigInteger start = space.timeline.start().generation();
    if (generation.compareTo(start) < 0) {
      space.outbox.show(
          Notice.info("This pattern starts at generation " + Numbers.brief(start) + "."));
    }
    Jump jump = new Jump(new Action(name), generation.max(start));
    if (generation.compareTo(space.now().generation()) > 0) {
      leaveLaterEdits(jump.action);
    }
    boolean idle = !(worker.run() instanceof Jump);
    space.pause();
    if (!idle || !approach(jump.action, jump.target, HEAD_START_NANOS)) {
      worker.setRun(jump);
    }
  }

  private void leaveLaterEdits(Action action) {
    if (space.timeline.dropLaterEdits(action)) {
      space.outbox.show(
          Notice.info("Edits in later generations were left behind. Undo brings them back."));
    }
  }

  /** Works towards a generation until a command is waiting, and tells whether it arrived. */
  private boolean approach(Action action, BigInteger target, long headStartNanos) {
    Timeline timeline = space.timeline;
    Universe reached = timeline.nearest(target);
    BigInteger generations = target.subtract(reached.generation());
    if (generations.signum() > 0) {
      try {
        reached =
            engine.advance(
                reached, generations, new Watch(reached.generation(), target, headStartNanos));
      } catch (MemoryLimitException e) {
        keep(action, e.reached());
        throw e;
      }
    }
    if (reached.generation().compareTo(target) < 0) {
      keep(action, reached);
      return false;
    }
    timeline.travel(action, reached);
    return true;
  }

  /** Keeps the work of an unfinished jump. One that leads back in time stays out of sight. */
  private void keep(Action action, Universe reached) {
    if (reached.generation().compareTo(space.now().generation()) > 0) {
      space.timeline.travel(action, reached);
    } else {
      space.timeline.remember(reached);
    }
  }

  private final class Jump implements Worker.Run {
    private final Action action;
    private final BigInteger target;

    Jump(Action action, BigInteger target) {
      this.action = action;
      this.target = target;
    }

    @Override
    public long restNanos() {
      return 0;
    }

    @Override
    public void step() {
      if (approach(action, target, 0)) {
        space.pause();
      }
    }
  }

  /** A run that goes on until it is paused. */
  final class Play implements Worker.Run {
    private final Action action = new Action("run");

    private long lastStepNanos = System.nanoTime() - SECONDS.toNanos(1);
    private long lastDoublingNanos = System.nanoTime();

    /** The end of a step that a command interrupted. */
    private @Nullable BigInteger target;

    @Override
    public long restNanos() {
      return target != null ? 0 : lastStepNanos + periodNanos() - System.nanoTime();
    }

    @Override
    public void step() {
      if (target == null) {
        leaveLaterEdits(action);
        target = Limits.check(space.now().generation().add(space.speed.step()), "the generation");
        // Keep to the beat, but never hurry to make up for a slow step.
        long late = -(lastStepNanos + periodNanos() - System.nanoTime());
        lastStepNanos = System.nanoTime() - (late < periodNanos() ? late : 0);
      }
      if (approach(action, target, 0)) {
        target = null;
        doubleIfDue();
      }
    }

    private long periodNanos() {
      return SECONDS.toNanos(1) / space.speed.stepsPerSecond();
    }

    private void doubleIfDue() {
      if (space.speed.doubling() && System.nanoTime() - lastDoublingNanos >= DOUBLING_NANOS) {
        lastDoublingNanos = System.nanoTime();
        space.speed = space.speed.plus(1);
      }
    }
  }

  private final class Watch implements Progress {
    private final BigInteger from;
    private final BigInteger to;
    private final String label;
    private final long safeUntilNanos;

    Watch(BigInteger from, BigInteger to, long headStartNanos) {
      this.from = from;
      this.to = to;
      this.label = "Going to generation " + Numbers.brief(to);
      this.safeUntilNanos = System.nanoTime() + headStartNanos;
      space.meter.begin(label);
    }

    @Override
    public boolean isCancelled() {
      return worker.isWanted() && System.nanoTime() - safeUntilNanos >= 0;
    }

    @Override
    public void reached(BigInteger generation) {
      space.meter.update(new Job(label, Numbers.share(generation, from, to)));
    }
  }
}
