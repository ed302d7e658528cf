package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.math.BigInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.history.Timeline.Action;
import org.lifescope.pattern.Limits;

/**
 * The commands that move through time. Each returns at once. Going back keeps the edits of later
 * generations, and going forward passes through them.
 */
public final class Playback {
  /** The next command waits this long for a jump, so that quick ones take effect in order. */
  private static final long HEAD_START_MILLIS = 25;

  private static final long PATIENCE_NANOS = MILLISECONDS.toNanos(150);

  private static final long DOUBLING_NANOS = MILLISECONDS.toNanos(250);

  private final Workspace space;
  private final Worker worker;
  private final Runner runner;

  private @Nullable Action scrubbing;

  Playback(Workspace space, Runner runner) {
    this.space = space;
    this.worker = space.worker;
    this.runner = runner;
  }

  public void run() {
    worker.submit(this::play);
  }

  public void runOrPause() {
    worker.submit(
        () -> {
          if (worker.run() instanceof Play) {
            worker.setRun(null);
          } else {
            play();
          }
        });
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
   * Goes to a generation on the timeline. All the calls up to {@link #endScrub} are undone as one.
   */
  public void scrubTo(BigInteger generation) {
    Action action = scrubbing == null ? new Action("scrub") : scrubbing;
    scrubbing = action;
    worker.submit(() -> scrub(action, generation));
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
  void play() {
    space.pause();
    worker.setRun(new Play());
  }

  private void changeSpeed(UnaryOperator<Speed> change) {
    worker.submit(
        () -> {
          space.speed = change.apply(space.speed);
          if (worker.run() instanceof Play play) {
            play.cancelStep();
          }
        });
  }

  /** Counts from the end of the jump under way, if any, so that no key press is lost. */
  private void jumpBy(BigInteger generations) {
    String name = generations.signum() < 0 ? "step back" : "step";
    if (!(worker.run() instanceof Jump jump)) {
      jumpTo(space.now().generation().add(generations), name);
    } else if (generations.signum() > 0) {
      jump.redirect(Limits.check(jump.target.add(generations), "the generation"));
    } else {
      jumpTo(jump.target.add(generations), name);
    }
  }

  private void jumpTo(BigInteger generation, String name) {
    Limits.check(generation, "the generation");
    BigInteger start = space.timeline.start().generation();
    if (generation.compareTo(start) < 0) {
      space.outbox.show(
          Notice.info("This pattern starts at generation " + Numbers.brief(start) + "."));
    }
    jump(new Action(name), generation);
  }

  private void scrub(Action action, BigInteger generation) {
    if (worker.run() instanceof Jump jump && jump.action == action) {
      jump.redirect(generation);
    } else {
      jump(action, generation);
    }
  }

  private void jump(Action action, BigInteger generation) {
    boolean wasIdle = !runner.isBusy();
    space.pause();
    Jump jump = new Jump(action, generation);
    worker.setRun(jump);
    jump.step();
    if (wasIdle && jump.leg != null) {
      jump.leg.await(HEAD_START_MILLIS);
    }
    if (worker.run() == jump && !jump.isUnderWay()) {
      jump.step();
    }
  }

  /** A run that has one leg under way at a time. */
  private abstract static class Journey implements Worker.Run {
    Runner.@Nullable Leg leg;

    boolean isUnderWay() {
      return leg != null && !leg.hasLanded();
    }

    @Override
    public void cancelStep() {
      if (leg != null) {
        leg.cancel();
      }
    }
  }

  private final class Jump extends Journey {
    private final Action action;
    private BigInteger target;

    Jump(Action action, BigInteger target) {
      this.action = action;
      this.target = target;
    }

    /** Lets a young leg finish, so that a drag along the timeline keeps showing generations. */
    void redirect(BigInteger generation) {
      target = generation;
      if (leg != null && leg.ageNanos() > PATIENCE_NANOS && target.compareTo(leg.target) < 0) {
        leg.cancel();
      }
    }

    @Override
    public long restNanos() {
      return isUnderWay() ? Long.MAX_VALUE : 0;
    }

    @Override
    public void step() {
      BigInteger reachable = target.max(space.timeline.start().generation());
      if (space.now().generation().equals(reachable)) {
        worker.setRun(null);
      } else {
        leg = runner.start(action, reachable);
      }
    }
  }

  /** A run that goes on until it is paused. */
  final class Play extends Journey {
    private final Action action = new Action("run");

    private long lastStepNanos = System.nanoTime() - SECONDS.toNanos(1);
    private long lastDoublingNanos = System.nanoTime();

    @Override
    public long restNanos() {
      return isUnderWay() ? Long.MAX_VALUE : lastStepNanos + periodNanos() - System.nanoTime();
    }

    @Override
    public void step() {
      long now = System.nanoTime();
      // Keep to the beat, but never hurry to make up for a slow step.
      long beat = lastStepNanos + periodNanos();
      lastStepNanos = now - beat < periodNanos() ? beat : now;
      if (space.speed.doubling() && now - lastDoublingNanos >= DOUBLING_NANOS) {
        lastDoublingNanos = now;
        space.speed = space.speed.plus(1);
      }
      BigInteger target = space.now().generation().add(space.speed.step());
      leg = runner.start(action, Limits.check(target, "the generation"));
    }

    private long periodNanos() {
      return SECONDS.toNanos(1) / space.speed.stepsPerSecond();
    }
  }
}
