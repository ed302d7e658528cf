package org.lifescope.engine;

import java.math.BigInteger;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.Stepper;
import org.lifescope.pattern.Universe;

/**
 * Takes a stepper through one jump. A stepper's state is lost if the Java heap runs out, so now and
 * then the cells are exported as a pattern, which outlasts any failure. {@link StepTimer} explains
 * the patience.
 */
final class JumpDriver {
  /** The first export is due after this many times the patience. The time then doubles. */
  private static final int PATIENCES_TO_FIRST_EXPORT = 25;

  /** One is also due whenever this much more of the heap has been filled. */
  private static final long HEAP_BYTES_PER_EXPORT = Runtime.getRuntime().maxMemory() / 8;

  private final Stepper stepper;
  private final long patienceNanos;
  private final Thread caller = Thread.currentThread();
  private final long startNanos = System.nanoTime();
  private long nextExportNanos;
  private long nextExportBytes = usedHeapBytes() + HEAP_BYTES_PER_EXPORT;
  private BigInteger generation;
  private BigInteger lastPreviewed;
  private Universe lastExported;

  JumpDriver(Stepper stepper, Universe start, long patienceNanos) {
    this.stepper = stepper;
    this.patienceNanos = patienceNanos;
    nextExportNanos = PATIENCES_TO_FIRST_EXPORT * patienceNanos;
    generation = start.generation();
    lastPreviewed = generation;
    lastExported = start;
  }

  Universe lastExported() {
    return lastExported;
  }

  /** Returns the universe at the target or, if cancelled, at the last generation reached. */
  Universe advanceTo(BigInteger target, Progress progress) {
    stepTo(target, progress, true);
    exportIfMoved();
    return lastExported;
  }

  /**
   * Does the same as {@link #advanceTo}, but builds no tree unless the stepper runs out of room.
   */
  Summary summarizeAt(BigInteger target, Progress progress) {
    stepTo(target, progress, false);
    if (!hasMoved()) {
      return Summary.of(lastExported);
    }
    Measurement cells = stepper.measure();
    return new Summary(generation, cells.population(), cells.bounds());
  }

  private void stepTo(BigInteger target, Progress progress, boolean exportsOnTheWay) {
    stepper.load(lastExported);
    try {
      while (generation.compareTo(target) < 0 && !isCancelled(progress)) {
        if (exportsOnTheWay) {
          exportIfDue();
          previewIfWanted(progress);
        }
        advanceOnce(target, progress);
      }
    } catch (NoRoomException e) {
      exportIfMoved();
      throw e;
    }
  }

  private void exportIfDue() {
    long elapsedNanos = System.nanoTime() - startNanos;
    if ((elapsedNanos > nextExportNanos || usedHeapBytes() > nextExportBytes) && hasMoved()) {
      exportIfMoved();
      nextExportNanos = Math.max(nextExportNanos, 2 * elapsedNanos);
      nextExportBytes = Math.max(nextExportBytes, usedHeapBytes() + HEAP_BYTES_PER_EXPORT);
    }
  }

  private void previewIfWanted(Progress progress) {
    if (!generation.equals(lastPreviewed) && progress.wantsPreview()) {
      exportIfMoved();
      lastPreviewed = generation;
      progress.preview(lastExported);
    }
  }

  private void advanceOnce(BigInteger target, Progress progress) {
    long elapsedNanos = System.nanoTime() - startNanos;
    // Steps may lengthen as the jump goes on. Long ones are faster, and a cancel loses only one.
    StepTimer timer =
        new StepTimer(() -> isCancelled(progress), Math.max(patienceNanos, elapsedNanos / 8));
    BigInteger done = stepper.advance(target.subtract(generation), timer);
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
    return !generation.equals(lastExported.generation());
  }

  private void exportIfMoved() {
    if (hasMoved()) {
      lastExported = new Universe(stepper.export(), lastExported.rule(), generation);
    }
  }
}
