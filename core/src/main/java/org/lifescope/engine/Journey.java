package org.lifescope.engine;

import java.math.BigInteger;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.Watch;
import org.lifescope.pattern.Universe;

/** One jump, taken in strides. Should it fail, {@link #kept} is what is left of it. */
final class Journey {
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
  private Universe kept;

  Journey(Stepper stepper, Universe start, long patienceNanos) {
    this.stepper = stepper;
    this.patienceNanos = patienceNanos;
    nextKeepNanos = PATIENCES_TO_FIRST_KEEP * patienceNanos;
    generation = start.generation();
    kept = start;
  }

  /** Returns the latest universe that is safe, even if the algorithm's state is not. */
  Universe kept() {
    return kept;
  }

  /** Returns the universe at the goal or, if cancelled, on the way there. */
  Universe travelTo(BigInteger goal, Progress progress) {
    strideTo(goal, progress, true);
    keep();
    return kept;
  }

  /** Goes as {@link #travelTo} does, but builds no tree unless the stepper runs out of room. */
  Summary summarizeAt(BigInteger goal, Progress progress) {
    strideTo(goal, progress, false);
    if (!hasMoved()) {
      return Summary.of(kept);
    }
    Measurement cells = stepper.measure();
    return new Summary(generation, cells.population(), cells.bounds());
  }

  private void strideTo(BigInteger goal, Progress progress, boolean keepsOnTheWay) {
    stepper.load(kept);
    try {
      while (generation.compareTo(goal) < 0 && !isCancelled(progress)) {
        if (keepsOnTheWay) {
          keepIfDue();
        }
        stride(goal, progress);
      }
    } catch (NoRoom e) {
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

  private void stride(BigInteger goal, Progress progress) {
    long elapsedNanos = System.nanoTime() - startNanos;
    // Strides lengthen as the job does: long ones are faster, and a cancel loses only the last.
    Watch watch = new Watch(() -> isCancelled(progress), Math.max(patienceNanos, elapsedNanos / 8));
    BigInteger stride = stepper.stride(goal.subtract(generation), watch);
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
    return !generation.equals(kept.generation());
  }

  private void keep() {
    if (hasMoved()) {
      kept = new Universe(stepper.export(), kept.rule(), generation);
    }
  }
}
