package org.lifescope.cli;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.concurrent.TimeUnit;
import org.lifescope.engine.Progress;

/** Shows how far a long job has come, and stops it at Ctrl+C. */
final class ProgressLine implements Progress {
  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
  private static final int DIGITS_SHOWN = 15;

  private final Terminal terminal;
  private final String goal;
  private final long startNanos = System.nanoTime();
  private volatile long nextRedrawNanos = QUIET_NANOS;
  private volatile BigInteger generation;

  private ProgressLine(Terminal terminal, BigInteger from, String goal) {
    this.terminal = terminal;
    this.generation = from;
    this.goal = goal;
  }

  /** Watches a jump from one generation to another. */
  static ProgressLine ofJump(Terminal terminal, BigInteger from, BigInteger to) {
    return new ProgressLine(terminal, from, " of " + brief(to));
  }

  /** Watches a search that has no known end. */
  static ProgressLine ofSearch(Terminal terminal, BigInteger from) {
    return new ProgressLine(terminal, from, "");
  }

  @Override
  public boolean isCancelled() {
    long elapsedNanos = System.nanoTime() - startNanos;
    if (elapsedNanos >= nextRedrawNanos) {
      nextRedrawNanos = elapsedNanos + REDRAW_NANOS;
      long seconds = TimeUnit.NANOSECONDS.toSeconds(elapsedNanos);
      terminal.status("generation " + brief(generation) + goal + ", " + seconds + " s");
    }
    return terminal.isInterrupted();
  }

  @Override
  public void reached(BigInteger generation) {
    this.generation = generation;
  }

  private static String brief(BigInteger number) {
    String digits = number.toString();
    return digits.length() <= DIGITS_SHOWN
        ? digits
        : new BigDecimal(number, new MathContext(4)).toString();
  }
}
