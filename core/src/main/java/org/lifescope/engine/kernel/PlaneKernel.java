package org.lifescope.engine.kernel;

import org.lifescope.pattern.tree.Leaf;
import org.lifescope.rule.Family;
import org.lifescope.rule.Rule;

/**
 * Applies a rule that is built on a two-state one, to blocks that have a <i>plane</i> for each bit
 * of the states. Each plane is laid out as {@link Kernel} describes. The base rule's kernel finds
 * the cells that would be alive next, and a subclass works out the states from that.
 */
public abstract sealed class PlaneKernel permits HistoryKernel, GenerationsKernel {
  public final int planes;

  private final Kernel base;

  /** Holds something of a subclass's, for one generation. */
  long[] scratch = {};

  PlaneKernel(Rule rule, Kernel base) {
    this.base = base;
    planes = Leaf.planesFor(rule.states() - 1);
  }

  public static boolean suits(Rule rule) {
    return rule.family() == Family.HISTORY || rule.family() == Family.GENERATIONS;
  }

  public static PlaneKernel of(Rule rule, Kernel base) {
    return rule.family() == Family.HISTORY
        ? new HistoryKernel(rule, base)
        : new GenerationsKernel(rule, base);
  }

  /** Advances each plane as {@link Kernel#advance} does its rows. */
  public final void advance(long[][] rows, int channels, int height, int generations) {
    long[] live = base.rows(height * channels);
    if (scratch.length < live.length) {
      scratch = new long[live.length];
    }
    for (int left = height; left > height - 2 * generations; left -= 2) {
      int count = (left - 2) * channels;
      findLive(rows, live, left * channels);
      base.advance(live, channels, left, 1, false);
      lookAround(rows, channels, count);
      for (long[] plane : rows) {
        System.arraycopy(plane, channels, plane, 0, count);
      }
      update(rows, live, count);
    }
  }

  /** Writes the cells that the base rule takes for alive. */
  abstract void findLive(long[][] rows, long[] live, int count);

  /** Has a last look at the neighbours, before the rows move up. */
  void lookAround(long[][] rows, int channels, int count) {}

  /** Gives the cells their next states, knowing which the base rule makes alive. */
  abstract void update(long[][] rows, long[] aliveNext, int count);
}
