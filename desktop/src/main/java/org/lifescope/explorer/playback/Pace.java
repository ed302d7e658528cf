package org.lifescope.explorer.playback;

import static java.util.concurrent.TimeUnit.SECONDS;

import org.lifescope.session.Speed;

/** Spaces steps evenly in time, and counts how many have fallen due. It reads no clock. */
final class Pace {
  /** When the last step that was taken fell due. */
  private long lastNanos;

  /** Makes the first step due at once. */
  Pace(long nowNanos, Speed speed) {
    lastNanos = nowNanos - periodNanos(speed);
  }

  long dueNanos(Speed speed) {
    return lastNanos + periodNanos(speed);
  }

  /**
   * Returns how many steps to take at once: a power of two, from 1 up. Steps that are late by more
   * than {@code most} are given up, so with a most of 1 a run never hurries to make up for a slow
   * step.
   */
  int stepsDue(long nowNanos, Speed speed, int most) {
    long due = (nowNanos - lastNanos) / periodNanos(speed);
    if (due > most) {
      lastNanos = nowNanos - most * periodNanos(speed);
    }
    return Integer.highestOneBit((int) Math.max(1, Math.min(due, most)));
  }

  void take(int steps, Speed speed) {
    lastNanos += steps * periodNanos(speed);
  }

  /** Gives up the steps that are late, as a change of speed should. */
  void dropLateSteps(long nowNanos, Speed speed) {
    lastNanos = Math.max(lastNanos, nowNanos - periodNanos(speed));
  }

  private static long periodNanos(Speed speed) {
    return SECONDS.toNanos(1) / speed.stepsPerSecond();
  }
}
