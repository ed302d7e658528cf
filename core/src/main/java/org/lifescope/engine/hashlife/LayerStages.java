package org.lifescope.engine.hashlife;

import org.lifescope.engine.store.IntStack;
import org.lifescope.engine.store.TableFullException;
import org.lifescope.engine.streams.Layers;
import org.lifescope.engine.streams.Overlays;

/**
 * What a layered step adds to one worker's recursion: short cuts for squares that hold only
 * streams. A method that throws {@link TableFullException} leaves its task as it was.
 */
final class LayerStages {
  private final Layers layers;
  private final Tasks tasks;
  private final Requests requests;
  private final Step step;
  private final Overlays overlays;
  private final IntStack splitTasks;

  LayerStages(Layers layers, Tasks tasks, Requests requests, Step step) {
    this.layers = layers;
    this.tasks = tasks;
    this.requests = requests;
    this.step = step;
    overlays = layers.overlays();
    splitTasks = tasks.ready(Tasks.OVERLAY);
  }

  /**
   * Returns false if the top task must go through the usual recursion. Otherwise the task has taken
   * a short cut and been popped, or it is still on top because its examination is unfinished.
   */
  boolean triesShortCut(IntStack fresh) {
    int task = fresh.top();
    int level = tasks.level(task);
    if (!layers.examine(tasks.node(task), level)) {
      return true;
    }
    int overlay = layers.asOverlay();
    if (overlay != 0) {
      requests.ask(overlays.first(overlay), level, fresh.pop());
      requests.ask(overlays.second(overlay), level, task + 1);
      tasks.moveTo(task, Tasks.OVERLAY);
      return true;
    }
    if (step.isFullAt(level) && layers.isStream()) {
      int result = layers.shiftedCentre(tasks.node(task), level);
      requests.answer(fresh.pop(), result);
      return true;
    }
    return false;
  }

  /** Puts a base task's result, a leaf, in its layer. Room for a branch must be reserved. */
  int sort(int task, int leaf) {
    return layers.sort(tasks.node(task), leaf);
  }

  /**
   * Replaces each overlay in some slots by the branch of four quadrants that has the same cells.
   */
  void open(int firstAddress, int count, int level) {
    int[] slots = tasks.ints;
    for (int address = firstAddress; address < firstAddress + count; address++) {
      slots[address] = overlays.opened(slots[address], level);
    }
  }

  /** Answers the tasks that have both their layers' results, and tells whether there were any. */
  boolean combineLayers() {
    boolean any = splitTasks.size > 0;
    while (splitTasks.size > 0) {
      int task = splitTasks.top();
      int result = overlays.of(tasks.ints[task], tasks.ints[task + 1], tasks.level(task) - 1);
      requests.answer(splitTasks.pop(), result);
    }
    return any;
  }
}
