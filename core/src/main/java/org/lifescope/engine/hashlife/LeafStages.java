package org.lifescope.engine.hashlife;

import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernel;
import org.lifescope.engine.store.IntStack;
import org.lifescope.engine.store.LeafTable;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.pattern.tree.Leaf;

/** The two stages of one worker's tasks that make leaves: the base case, and centres of leaves. */
final class LeafStages {
  private static final long WEST_HALVES = 0x00FF00FF00FF00FFL;

  private final NodeFactory factory;
  private final LeafTable leaves;
  private final Tasks tasks;
  private final Requests requests;
  private final int batch;
  private final BaseCase baseCase;
  private final IntStack bases;
  private final IntStack centres;
  private final int[] taken;
  private final int[] ids;
  private final long[] words;

  LeafStages(NodeFactory factory, Kernel kernel, Tasks tasks, Requests requests, int batch) {
    this.factory = factory;
    this.tasks = tasks;
    this.requests = requests;
    this.batch = batch;
    leaves = factory.leaves;
    baseCase = new BaseCase(factory.branches, leaves, kernel, batch);
    bases = tasks.ready(Tasks.BASE);
    centres = tasks.ready(Tasks.LEAF_CENTRES);
    taken = new int[batch];
    ids = new int[4 * batch];
    words = new long[Leaf.WORDS * ids.length];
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
    factory.reserve(layerStages == null ? 0 : count, count);
    bases.popInto(taken, 0, count);
    for (int i = 0; i < count; i++) {
      ids[i] = tasks.node(taken[i]);
    }
    baseCase.advance(ids, count, step, words);
    factory.leaves(words, count, ids);
    for (int i = 0; i < count; i++) {
      requests.answer(taken[i], layerStages == null ? ids[i] : layerStages.sort(taken[i], ids[i]));
    }
  }

  private void takeCentres() {
    int count = Math.min(centres.size, batch);
    factory.reserve(0, 4 * count);
    centres.popInto(taken, 0, count);
    int[] slots = tasks.ints;
    for (int i = 0; i < count; i++) {
      int task = taken[i];
      int north = slots[task + 4];
      int west = slots[task + 5];
      int centre = slots[task + 6];
      int east = slots[task + 7];
      int south = slots[task + 8];
      writeCentre(slots[task], north, west, centre, 4 * i);
      writeCentre(north, slots[task + 1], centre, east, 4 * i + 1);
      writeCentre(west, centre, slots[task + 2], south, 4 * i + 2);
      writeCentre(centre, east, south, slots[task + 3], 4 * i + 3);
    }
    factory.leaves(words, 4 * count, ids);
    for (int i = 0; i < count; i++) {
      System.arraycopy(ids, 4 * i, slots, taken[i], 4);
      tasks.moveTo(taken[i], Tasks.JOIN);
    }
  }

  private void writeCentre(int nw, int ne, int sw, int se, int leaf) {
    for (int word = 0; word < Leaf.WORDS; word++) {
      long westWord = leaves.word(word < 2 ? nw : sw, word ^ 2);
      long eastWord = leaves.word(word < 2 ? ne : se, word ^ 2);
      words[leaf * Leaf.WORDS + word] =
          (westWord >>> 8 & WEST_HALVES) | (eastWord & WEST_HALVES) << 8;
    }
  }
}
