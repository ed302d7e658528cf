package org.lifescope.engine.hashlife;

import org.jspecify.annotations.Nullable;
import org.lifescope.engine.leaves.Leaves;
import org.lifescope.engine.store.IntStack;
import org.lifescope.engine.store.NodeFactory;

/** The two stages of one worker's tasks that make leaves: the base case, and centres of leaves. */
final class LeafStages {
  private final NodeFactory factory;
  private final Leaves leaves;
  private final Tasks tasks;
  private final Requests requests;
  private final int batch;
  private final IntStack bases;
  private final IntStack centres;
  private final int[] taken;
  private final int[] ids;

  LeafStages(NodeFactory factory, Leaves leaves, Tasks tasks, Requests requests, int batch) {
    this.factory = factory;
    this.tasks = tasks;
    this.requests = requests;
    this.batch = batch;
    this.leaves = leaves;
    bases = tasks.ready(Tasks.BASE);
    centres = tasks.ready(Tasks.LEAF_CENTRES);
    taken = new int[batch];
    ids = new int[4 * batch];
  }

  /**
   * Runs the stages that are due, and tells whether any was. The kernel is cheaper for each square
   * in a large batch, so squares wait while there is more of other work.
   */
  boolean run(Step step, int otherTasks, @Nullable LayerStages layerStages) {
    boolean basesDue = bases.size >= Math.min(batch, otherTasks + 1);
    boolean centresDue = centres.size > 0;
    if (basesDue) {
      advanceBases(step, layerStages);
    }
    if (centresDue) {
      takeCentres();
    }
    return basesDue || centresDue;
  }

  private void advanceBases(Step step, @Nullable LayerStages layerStages) {
    int count = Math.min(bases.size, batch);
    factory.reserve(layerStages == null ? 0 : count, 0);
    leaves.reserve(count);
    bases.popInto(taken, 0, count);
    for (int i = 0; i < count; i++) {
      ids[i] = tasks.node(taken[i]);
    }
    leaves.advance(ids, count, 1 << step.log2At(leaves.baseLevel()), step.odd());
    for (int i = 0; i < count; i++) {
      requests.answer(taken[i], layerStages == null ? ids[i] : layerStages.sort(taken[i], ids[i]));
    }
  }

  private void takeCentres() {
    int count = Math.min(centres.size, batch);
    leaves.reserve(4 * count);
    centres.popInto(taken, 0, count);
    int[] slots = tasks.ints;
    for (int i = 0; i < count; i++) {
      int task = taken[i];
      int north = slots[task + 4];
      int west = slots[task + 5];
      int centre = slots[task + 6];
      int east = slots[task + 7];
      int south = slots[task + 8];
      leaves.putCentre(4 * i, slots[task], north, west, centre);
      leaves.putCentre(4 * i + 1, north, slots[task + 1], centre, east);
      leaves.putCentre(4 * i + 2, west, centre, slots[task + 2], south);
      leaves.putCentre(4 * i + 3, centre, east, south, slots[task + 3]);
    }
    leaves.makeCentres(4 * count, ids);
    for (int i = 0; i < count; i++) {
      System.arraycopy(ids, 4 * i, slots, taken[i], 4);
      tasks.moveTo(taken[i], Tasks.JOIN);
    }
  }
}
