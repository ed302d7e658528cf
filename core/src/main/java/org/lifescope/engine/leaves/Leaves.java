package org.lifescope.engine.leaves;

import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.kernel.PlaneKernel;
import org.lifescope.engine.store.LeafCoding;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.rule.Rule;

/**
 * One worker's way with the smallest nodes of a store, which the recursion knows only as ids. Here
 * they are all called leaves, though the store may hold one as several records.
 *
 * <p>Two-state rules have {@link BitLeaves}. History and Generations rules have {@link
 * PlaneLeaves}, which are as large, and are also advanced 64 cells at a time. Any other rule is
 * applied cell by cell, which is worth remembering for much smaller squares, so it has {@link
 * ByteLeaves}.
 */
public sealed interface Leaves extends LeafCoding permits BitLeaves, PlaneLeaves, ByteLeaves {
  /**
   * Returns leaves for the kernels' rule, which take up to {@code mostAtOnce} squares in a call.
   */
  static Leaves of(NodeFactory factory, Kernels kernels, int worker, int mostAtOnce) {
    Rule rule = kernels.rule();
    if (rule.states() == 2) {
      return new BitLeaves(factory, kernels.of(worker), mostAtOnce);
    }
    return PlaneKernel.suits(rule)
        ? new PlaneLeaves(factory, PlaneKernel.of(rule, kernels.of(worker)), mostAtOnce)
        : new ByteLeaves(factory, kernels.forStates(worker), mostAtOnce);
  }

  /** Returns the level of a <i>base square</i>, which is a branch of four leaves. */
  int baseLevel();

  /** Tells whether a base square costs much less among many than by itself. */
  default boolean gainsFromBatches() {
    return true;
  }

  /** Makes sure that this many leaves can be made, or throws {@link TableFullException}. */
  void reserve(int count);

  /** Replaces base squares by their results. Room for those must be reserved. */
  void advance(int[] ids, int count, int generations, boolean odd);

  /** Works out the centre of four leaves, as the one of this index for {@link #makeCentres}. */
  void putCentre(int index, int nw, int ne, int sw, int se);

  /** Writes the ids of the centres, of which there may be four for each square of a call. */
  void makeCentres(int count, int[] ids);
}
