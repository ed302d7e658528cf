package org.lifescope.cli.terminal;

import java.math.BigInteger;
import java.util.concurrent.TimeUnit;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Universe;
import org.lifescope.text.Numbers;

/** Shows how far a long job has come, and stops it at Ctrl+C. */
public final class ProgressLine implements Progress {
  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final Terminal terminal;
  private final String target;
  private final long startNanos = System.nanoTime();
  private volatile long nextRedrawNanos = QUIET_NANOS;
  private volatile BigInteger generation;

  private ProgressLine(Terminal terminal, BigInteger from, String target) {
    this.terminal = terminal;
    this.generation = from;
    this.target = target;
  }

  /** Watches a jump by a number of generations. */
  public static ProgressLine ofJump(Terminal terminal, Universe start, BigInteger generations) {
    BigInteger target = start.generation().add(generations);
    return new ProgressLine(terminal, start.generation(), " of " + Numbers.inProse(target));
  }

  /** Watches a search that has no known end. */
  public static ProgressLine ofSearch(Terminal terminal, BigInteger from) {
    return new ProgressLine(terminal, from, "");
  }

  @Override
  public boolean isCancelled() {
    long elapsedNanos = System.nanoTime() - startNanos;
    if (elapsedNanos >= nextRedrawNanos) {
      nextRedrawNanos = elapsedNanos + REDRAW_NANOS;
      long seconds = TimeUnit.NANOSECONDS.toSeconds(elapsedNanos);
      terminal.showStatus(
          "generation " + Numbers.inProse(generation) + target + ", " + seconds + " s");
    }
    return terminal.isInterrupted();
  }

  @Override
  public void reached(BigInteger generation) {
    this.generation = generation;
  }
}
