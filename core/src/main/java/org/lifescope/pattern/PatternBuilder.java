package org.lifescope.pattern;

import org.lifescope.pattern.tree.LeafGrid;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Collects cells into a pattern. To place them beyond 64 bits, build near the origin and {@link
 * Pattern#translate translate}. Not safe for use by several threads.
 */
public final class PatternBuilder {
  private final LeafGrid leaves = new LeafGrid();

  PatternBuilder() {}

  /** Makes one cell alive. */
  public PatternBuilder add(long x, long y) {
    leaves.add(x, y);
    return this;
  }

  /**
   * Returns the cells added so far.
   *
   * @throws java.util.concurrent.CancellationException if there are very many and the thread is
   *     interrupted. The flag stays set, and the builder keeps its cells.
   */
  public Pattern build() {
    return TreePattern.of(leaves.toRoot());
  }
}
