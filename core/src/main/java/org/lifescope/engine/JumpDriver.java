package org.lifescope.engine;

import java.math.BigInteger;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.Stepper;
import org.lifescope.pattern.Universe;

/** One jump, taken in strides. Should it fail, {@link #checkpoint} is what is left of it. */
final class JumpDriver {
  /** A jump is exported for safety after this many times the patience, and then at doublings. */
  private static final int PATIENCES_TO_FIRST_KEEP = 25;

  /** It is also exported whenever it has filled this much more of the heap. */
  private static final long HEAP_BYTES_PER_KEEP = Runtime.getRuntime().maxMemory() / 8;

  private final Stepper stepper;
  private final long patienceNanos;
  private final Thread caller = Thread.currentThread();
  private final long startNanos = System.nanoTime();
  private long nextKeepNanos;
  private long nextKeepBytes = usedHeapBytes() + HEAP_BYTES_PER_KEEP;
  private BigInteger generation;
  private Universe checkpoint;

  JumpDriver(Stepper stepper, Universe start, long patienceNanos) {
    this.stepper = stepper;
    this.patienceNanos = patienceNanos;
    nextKeepNanos = PATIENCES_TO_FIRST_KEEP * patienceNanos;
    generation = start.generation();
    checkpoint = start;
  }

  /** Returns the latest universe that is safe, even if the algorithm's state is not. */
  Universe checkpoint() {
    return checkpoint;
  }

  /** Returns the universe at the goal or, if cancelled, on the way there. */
  Universe advanceTo(BigInteger goal, Progress progress) {
    strideTo(goal, progress, true);
    keep();
    return checkpoint;
  }

  /** Goes as {@link #advanceTo} does, but builds no tree unless the stepper runs out of room. */
  Summary summarizeAt(BigInteger goal, Progress progress) {
    strideTo(goal, progress, false);
    if (!hasMoved()) {
      return Summary.of(checkpoint);
    }
    Measurement cells = stepper.measure();
    return new Summary(generation, cells.population(), cells.bounds());
  }

  private void strideTo(BigInteger goal, Progress progress, boolean keepsOnTheWay) {
    stepper.load(checkpoint);
    try {
      while (generation.compareTo(goal) < 0 && !isCancelled(progress)) {
        if (keepsOnTheWay) {
          keepIfDue();
        }
        advance(goal, progress);
      }
    } catch (NoRoomException e) {
      keep();
      throw e;
    }
  }

  private void keepIfDue() {
    long elapsedNanos = System.nanoTime() - startNanos;
    if ((elapsedNanos > nextKeepNanos || usedHeapBytes() > nextKeepBytes) && hasMoved()) {
      keep();
      nextKeepNanos = Math.max(nextKeepNanos, 2 * elapsedNanos);
      nextKeepBytes = Math.max(nextKeepBytes, usedHeapBytes() + HEAP_BYTES_PER_KEEP);
    }
  }

  private void advance(BigInteger goal, Progress progress) {
    long elapsedNanos = System.nanoTime() - startNanos;
    // Strides lengthen as the job does: long ones are faster, and a cancel loses only the last.
    StepTimer timer =
        new StepTimer(() -> isCancelled(progress), Math.max(patienceNanos, elapsedNanos / 8));
    BigInteger stride = stepper.advance(goal.subtract(generation), timer);
    if (stride.signum() > 0) {
      generation = generation.add(stride);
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

  private void keep() {
    if (hasMoved()) {
      checkpoint = new Universe(stepper.export(), checkpoint.rule(), generation);
    }
  }
}
