package org.lifescope.engine.kernel;

import java.util.Arrays;
import org.lifescope.rule.Rule;

/** The Generations rules. The planes are a binary counter, which goes up by one as a cell ages. */
final class GenerationsKernel extends PlaneKernel {
  private final int lastState;
  private long[] inLastState = {};

  GenerationsKernel(Rule rule, Kernel base) {
    super(rule, base);
    lastState = rule.states() - 1;
  }

  @Override
  void findLive(long[][] rows, long[] live, int count) {
    findState(rows, 1, live, count);
  }

  @Override
  void update(long[][] rows, long[] aliveNext, int count) {
    if (inLastState.length < scratch.length) {
      inLastState = new long[scratch.length];
    }
    long[] carries = scratch;
    findState(rows, lastState, inLastState, count);
    findAgeing(rows, aliveNext, carries, count);
    for (long[] plane : rows) {
      addCarries(plane, carries, inLastState, count);
    }
  }

  private static void findState(long[][] rows, int state, long[] found, int count) {
    Arrays.fill(found, 0, count, -1);
    for (int plane = 0; plane < rows.length; plane++) {
      long[] bits = rows[plane];
      long flip = (state >> plane & 1) - 1L;
      for (int i = 0; i < count; i++) {
        found[i] &= bits[i] ^ flip;
      }
    }
  }

  /** A cell goes up a state if it is dying, is born, or is alive and does not survive. */
  private static void findAgeing(long[][] rows, long[] aliveNext, long[] ageing, int count) {
    long[] ones = rows[0];
    for (int i = 0; i < count; i++) {
      ageing[i] = ones[i] ^ aliveNext[i];
    }
    for (int plane = 1; plane < rows.length; plane++) {
      long[] bits = rows[plane];
      for (int i = 0; i < count; i++) {
        ageing[i] |= bits[i];
      }
    }
  }

  private static void addCarries(long[] bits, long[] carries, long[] cleared, int count) {
    for (int i = 0; i < count; i++) {
      long bit = bits[i];
      long carry = carries[i];
      bits[i] = (bit ^ carry) & ~cleared[i];
      carries[i] = bit & carry;
    }
  }
}
