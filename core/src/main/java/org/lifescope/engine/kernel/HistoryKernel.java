package org.lifescope.engine.kernel;

import java.util.Arrays;
import org.lifescope.rule.Rule;

/**
 * The History rules, in three planes. The odd states are alive, so the first plane is the live
 * cells. States 3, 4 and 5 are <i>marked</i>, and state 6 is the boundary.
 */
final class HistoryKernel extends PlaneKernel {
  private final int neighbours;

  HistoryKernel(Rule rule, Kernel base) {
    super(rule, base);
    neighbours = rule.neighbours();
  }

  @Override
  void findLive(long[][] rows, long[] live, int count) {
    System.arraycopy(rows[0], 0, live, 0, count);
  }

  /** Finds the cells beside a boundary. Most patterns have none, and skip the work. */
  @Override
  void lookAround(long[][] rows, int channels, int count) {
    long[] twos = rows[1];
    long[] fours = rows[2];
    long[] byBoundary = scratch;
    Arrays.fill(byBoundary, 0, count, 0);
    long boundaries = 0;
    for (int i = 0; i < count + 2 * channels; i++) {
      boundaries |= twos[i] & fours[i];
    }
    for (int row = 0; row < 3 && boundaries != 0; row++) {
      long west = -(neighbours >> (3 * row) & 1);
      long middle = -(neighbours >> (3 * row + 1) & 1);
      long east = -(neighbours >> (3 * row + 2) & 1);
      for (int i = 0, from = row * channels; i < count; i++, from++) {
        long boundary = twos[from] & fours[from];
        byBoundary[i] |= (boundary << 1 & west) | (boundary & middle) | (boundary >>> 1 & east);
      }
    }
  }

  /** A cell that is born becomes 3 if it was marked, and else 1. One that dies becomes 4 or 2. */
  @Override
  void update(long[][] rows, long[] aliveNext, int count) {
    long[] ones = rows[0];
    long[] twos = rows[1];
    long[] fours = rows[2];
    long[] byBoundary = scratch;
    for (int i = 0; i < count; i++) {
      long one = ones[i];
      long two = twos[i];
      long four = fours[i];
      long alive = aliveNext[i] & ~((two & four) | (one & byBoundary[i]));
      long changed = alive ^ one;
      long marked = (one & two) | four;
      ones[i] = alive;
      twos[i] = two ^ (changed & (two ^ marked ^ one));
      fours[i] = four ^ (changed & (four ^ (marked & one)));
    }
  }
}
