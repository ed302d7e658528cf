package org.lifescope.explorer.playback;

import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * Estimates when a jump will end, from times that it is told. Hashlife often speeds up or slows
 * down by orders of magnitude, so there is an estimate only while the pace is steady: while the
 * last quarter of the time so far went about as fast as the quarter before.
 */
final class TimeLeft {
  private static final long LEAST_NANOS = 1_000_000_000;

  /** Reports that follow each other within this fraction of the time so far are not kept. */
  private static final int REPORTS_PER_DOUBLING = 64;

  // The pace may differ by these factors for an estimate to be made, and for it to be renewed.
  private static final double STEADY = 1.5;
  private static final double STILL_STEADY = 3;

  /** The share of the jump that was done, by the time since it began. */
  private final NavigableMap<Long, Double> shares = new TreeMap<>(Map.of(0L, 0.0));

  private double endNanos = Double.NaN;

  /** Notes that a share of the jump was done after a time. */
  void report(long elapsedNanos, double share) {
    if (elapsedNanos - shares.lastKey() <= elapsedNanos / REPORTS_PER_DOUBLING) {
      return;
    }
    Map.Entry<Long, Double> middle = shares.floorEntry(elapsedNanos / 4 * 3);
    Map.Entry<Long, Double> first =
        shares.floorEntry(Math.min(elapsedNanos / 2, middle.getKey() - 1));
    shares.put(elapsedNanos, share);
    if (first == null || elapsedNanos < LEAST_NANOS) {
      return;
    }
    double earlier = pace(first, middle);
    double later = pace(middle, shares.lastEntry());
    double factor = Math.max(earlier / later, later / earlier);
    boolean steady = factor <= (Double.isNaN(endNanos) ? STEADY : STILL_STEADY);
    endNanos = steady ? elapsedNanos + (1 - share) / pace(first, shares.lastEntry()) : Double.NaN;
  }

  /** Returns the seconds that are left after a time, if that can be known. */
  OptionalDouble seconds(long elapsedNanos) {
    return endNanos > (double) elapsedNanos
        ? OptionalDouble.of((endNanos - (double) elapsedNanos) / 1e9)
        : OptionalDouble.empty();
  }

  private static double pace(Map.Entry<Long, Double> from, Map.Entry<Long, Double> to) {
    return (to.getValue() - from.getValue()) / (double) (to.getKey() - from.getKey());
  }
}
