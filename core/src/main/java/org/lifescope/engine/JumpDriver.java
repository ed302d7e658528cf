package org.lifescope.engine;

import java.math.BigInteger;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.Stepper;
import org.lifescope.pattern.Universe;

/**
 * Takes a stepper through one jump. A stepper's state is lost if the Java heap runs out, so now and
 * then the cells are exported as a <i>checkpoint</i>, which outlasts any failure.
 */
final class JumpDriver {
  /** The first checkpoint is due after this many times the patience. The time then doubles. */
  private static final int PATIENCES_TO_FIRST_CHECKPOINT = 25;

  /** One is also due whenever this much more of the heap has been filled. */
  private static final long HEAP_BYTES_PER_CHECKPOINT = Runtime.getRuntime().maxMemory() / 8;

  private final Stepper stepper;
  private final long patienceNanos;
  private final Thread caller = Thread.currentThread();
  private final long startNanos = System.nanoTime();
  private long nextCheckpointNanos;
  private long nextCheckpointBytes = usedHeapBytes() + HEAP_BYTES_PER_CHECKPOINT;
  private BigInteger generation;
  private Universe checkpoint;

  JumpDriver(Stepper stepper, Universe start, long patienceNanos) {
    this.stepper = stepper;
    this.patienceNanos = patienceNanos;
    nextCheckpointNanos = PATIENCES_TO_FIRST_CHECKPOINT * patienceNanos;
    generation = start.generation();
    checkpoint = start;
  }

  Universe checkpoint() {
    return checkpoint;
  }

  /** Returns the universe at the goal or, if cancelled, at the last generation reached. */
  Universe advanceTo(BigInteger goal, Progress progress) {
    stepTo(goal, progress, true);
    takeCheckpoint();
    return checkpoint;
  }

  /**
   * Does the same as {@link #advanceTo}, but builds no tree unless the stepper runs out of room.
   */
  Summary summarizeAt(BigInteger goal, Progress progress) {
    stepTo(goal, progress, false);
    if (!hasMoved()) {
      return Summary.of(checkpoint);
    }
    Measurement cells = stepper.measure();
    return new Summary(generation, cells.population(), cells.bounds());
  }

  private void stepTo(BigInteger goal, Progress progress, boolean takesCheckpoints) {
    stepper.load(checkpoint);
    try {
      while (generation.compareTo(goal) < 0 && !isCancelled(progress)) {
        if (takesCheckpoints) {
          takeCheckpointIfDue();
        }
        step(goal, progress);
      }
    } catch (NoRoomException e) {
      takeCheckpoint();
      throw e;
    }
  }

  private void takeCheckpointIfDue() {
    long elapsedNanos = System.nanoTime() - startNanos;
    if ((elapsedNanos > nextCheckpointNanos || usedHeapBytes() > nextCheckpointBytes)
        && hasMoved()) {
      takeCheckpoint();
      nextCheckpointNanos = Math.max(nextCheckpointNanos, 2 * elapsedNanos);
      nextCheckpointBytes =
          Math.max(nextCheckpointBytes, usedHeapBytes() + HEAP_BYTES_PER_CHECKPOINT);
    }
  }

  private void step(BigInteger goal, Progress progress) {
    long elapsedNanos = System.nanoTime() - startNanos;
    // Steps may lengthen as the jump goes on. Long ones are faster, and a cancel loses only one.
    StepTimer timer =
        new StepTimer(() -> isCancelled(progress), Math.max(patienceNanos, elapsedNanos / 8));
    BigInteger done = stepper.advance(goal.subtract(generation), timer);
    if (done.signum() > 0) {
      generation = generation.add(done);
      progress.reached(generation);
    }
  }

  private static long usedHeapBytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private boolean isCancelled(Progress progress) {
    return caller.isInterrupted() || progress.isCancelled();
  }

  private boolean hasMoved() {
    return !generation.equals(checkpoint.generation());
  }

  private void takeCheckpoint() {
    if (hasMoved()) {
      checkpoint = new Universe(stepper.export(), checkpoint.rule(), generation);
    }
  }
}
