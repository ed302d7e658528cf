package org.lifescope.engine.hashlife;

import static org.lifescope.engine.store.BranchTable.between;
import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.pair;
import static org.lifescope.engine.store.BranchTable.west;

import org.jspecify.annotations.Nullable;
import org.lifescope.engine.leaves.Leaves;
import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.IntStack;
import org.lifescope.engine.store.LookupBatch;
import org.lifescope.engine.store.Memo;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.engine.store.TableFullException;
import org.lifescope.engine.streams.Layers;

/**
 * One worker's part in Gosper's recursion, run as {@link Tasks} instead of calls. {@link
 * org.lifescope.engine.reference.Gosper} shows the same algorithm with calls.
 *
 * <p>Hashlife mostly waits for memory, and a lookup that depends on the one before costs ten times
 * as much as one that does not. So each {@link #round} takes whichever tasks are ready, at any
 * level and in any stage, and <i>plans</i> their lookups into one {@link LookupBatch}. It takes the
 * newest first, which keeps it close to depth-first order, with few tasks and their nodes in the
 * cache.
 *
 * <p>Between rounds all the work in progress is in the tasks. So a worker can stop there, for the
 * store to grow or be collected, and then go on where it was. The file assets/jvm.options keeps
 * most of these methods from being inlined, and names them.
 */
final class Recursion {
  /** Where plain calls are possible, fewer ready tasks than this are better answered by them. */
  private static final int LEAST_WORTH_A_BATCH = 16;

  final Tasks tasks = new Tasks();
  final Requests requests;

  private final NodeFactory factory;
  private final BranchTable branches;
  private final int batch;
  private final int baseLevel;
  private final LookupBatch lookups;
  private final LeafStages leafStages;
  private final @Nullable DepthFirstSearch depthFirst;
  private final IntStack fresh = tasks.ready(Tasks.FRESH);
  private final IntStack firstHalves = tasks.ready(Tasks.FIRST_HALF);
  private final IntStack secondHalves = tasks.ready(Tasks.SECOND_HALF);
  private final IntStack centres = tasks.ready(Tasks.CENTRES);
  private final IntStack joins = tasks.ready(Tasks.JOIN);
  private final int[] takenTasks;
  private int taken;

  /** Pairs of a quadrant whose result is not known, and the address that needs it. */
  private final long[] unknown;

  /** Results of branches with lower ids than this are marked as reused when they are asked for. */
  private int oldIdLimit;

  private boolean isTight;
  private boolean isNarrow;

  private Step step = new Step(0, false, false);
  private @Nullable LayerStages layerStages;

  /** Keeps the compiler from dropping the loads that only fill the cache. */
  @SuppressWarnings("unused")
  private long sink;

  /** Takes at most {@code batch} tasks of each stage in a round. */
  Recursion(NodeFactory factory, Leaves leaves, int batch) {
    this.factory = factory;
    this.batch = batch;
    baseLevel = leaves.baseLevel();
    branches = factory.branches;
    requests = new Requests(branches, tasks);
    lookups = new LookupBatch(factory, (5 + 4 + 4 + 1) * batch); // A term for each planning method.
    leafStages = new LeafStages(factory, leaves, tasks, requests, batch);
    depthFirst = leaves.gainsFromBatches() ? null : new DepthFirstSearch(factory, leaves);
    takenTasks = new int[4 * batch];
    unknown = new long[4 * batch];
  }

  /** Starts on a step, with no tasks. It needs layers if the step is layered. */
  void begin(Step step, long claimant, @Nullable Layers layers) {
    this.step = step;
    requests.begin(step, claimant);
    if (depthFirst != null) {
      depthFirst.begin(step, claimant);
    }
    layerStages = layers == null ? null : new LayerStages(layers, tasks, requests, step);
  }

  /** Counts the results that this worker has worked out. */
  long answered() {
    return requests.answered() + (depthFirst == null ? 0 : depthFirst.answered());
  }

  /**
   * Tells whether the last round had so few tasks that it used calls, which are not worth sharing.
   */
  boolean isNarrow() {
    return isNarrow;
  }

  /** Says whether the store is near its cap, and if so below which id to mark reuse. */
  void noteRoom(boolean isTight, int oldIdLimit) {
    this.isTight = isTight;
    this.oldIdLimit = isTight ? oldIdLimit : 0;
  }

  /**
   * Moves the ready tasks on by a stage, and returns false if there were none. It throws {@link
   * TableFullException} only where every task is on its stack or awaits a result.
   */
  boolean round() {
    int ready = fresh.size + firstHalves.size + secondHalves.size + centres.size + joins.size;
    // A first half creates up to nine tasks, a second half four, and a split into layers two.
    tasks.reserve(15 * batch);
    boolean worked = leafStages.run(step, ready, layerStages);
    if (layerStages != null) {
      worked |= layerStages.combineLayers();
    }
    isNarrow = depthFirst != null && ready < LEAST_WORTH_A_BATCH;
    startFresh(depthFirst == null || !isNarrow ? batch : searchDepthFirst(depthFirst));
    lookUpParts();
    return worked || ready > 0;
  }

  /**
   * Tries to answer the newest fresh task by calls, and returns how many fresh tasks to start in
   * the usual way. Near the cap, calls would lose their work to collections, and mark no reuse.
   */
  private int searchDepthFirst(DepthFirstSearch search) {
    int level = fresh.size == 0 ? 0 : tasks.level(fresh.top());
    if (level == 0 || level > DepthFirstSearch.MAX_LEVEL || !step.isFullAt(level) || isTight) {
      return batch;
    }
    int result = search.search(tasks.node(fresh.top()), level);
    if (search.gaveUp()) {
      return 1;
    }
    requests.answer(fresh.pop(), result);
    return 0;
  }

  /** Gives fresh tasks their quadrants, and brings those into the cache. */
  private void startFresh(int most) {
    int[] slots = tasks.ints;
    long sum = 0;
    for (int left = Math.min(Math.min(fresh.size, most), batch - firstHalves.size);
        left > 0;
        left--) {
      if (layerStages != null && layerStages.triesShortCut(fresh)) {
        continue;
      }
      int task = fresh.top();
      if (tasks.level(task) == baseLevel) {
        tasks.moveTo(fresh.pop(), Tasks.BASE);
        continue;
      }
      long north = branches.north(tasks.node(task));
      long south = branches.south(tasks.node(task));
      slots[task] = west(north);
      slots[task + 1] = east(north);
      slots[task + 2] = west(south);
      slots[task + 3] = east(south);
      sum += branches.south(west(north)) + branches.south(east(north));
      sum += branches.south(west(south)) + branches.south(east(south));
      if (layerStages != null) {
        layerStages.open(task, 4, tasks.level(task) - 1);
      }
      tasks.moveTo(fresh.pop(), Tasks.FIRST_HALF);
    }
    sink = sum;
  }

  /** Takes the top tasks of four stages, and makes their lookups together. */
  private void lookUpParts() {
    int firstCount = firstHalves.size;
    int secondCount = Math.min(secondHalves.size, batch);
    int centreCount = Math.min(centres.size, batch);
    int joinCount = Math.min(joins.size, batch);
    if (centreCount > 0) {
      fetchResults(centreCount);
    }
    factory.reserve(5 * firstCount + 4 * (secondCount + centreCount) + joinCount, 0);
    lookups.clear();
    taken = 0;
    planFirstHalves(firstCount);
    planSecondHalves(secondCount);
    if (centreCount > 0) {
      planCentres(centreCount);
    }
    planJoins(joinCount);
    requests.askAll(lookups);
    if (oldIdLimit > 0) {
      lookups.markReuse(oldIdLimit);
    }
    moveTakenTasks(firstCount, taken - joinCount);
  }

  /** Brings the nine results of each task that will take centres into the cache. */
  private void fetchResults(int count) {
    int[] slots = tasks.ints;
    long sum = 0;
    for (int i = centres.size - count; i < centres.size; i++) {
      int task = centres.items[i];
      if (layerStages != null) {
        layerStages.open(task, Tasks.SLOTS, tasks.level(task) - 2);
      }
      for (int slot = 0; slot < Tasks.SLOTS; slot++) {
        sum += branches.south(slots[task + slot]);
      }
    }
    sink = sum;
  }

  private int take(IntStack stage) {
    int task = stage.pop();
    takenTasks[taken++] = task;
    return task;
  }

  /** Asks for nine results: of the four quadrants, and of the five parts that straddle them. */
  private void planFirstHalves(int count) {
    int[] slots = tasks.ints;
    int unknownCount = 0;
    for (int i = 0; i < count; i++) {
      int task = take(firstHalves);
      int stamp = step.stampAt(tasks.level(task) - 1);
      lookups.addStraddlingParts(
          slots[task], slots[task + 1], slots[task + 2], slots[task + 3], stamp, task + 4);
      slots[task + 4] = 0;
      slots[task + 5] = 0;
      slots[task + 6] = 0;
      slots[task + 7] = 0;
      slots[task + 8] = 0;
      unknownCount = askForQuadrant(slots, task, stamp, unknownCount);
      unknownCount = askForQuadrant(slots, task + 1, stamp, unknownCount);
      unknownCount = askForQuadrant(slots, task + 2, stamp, unknownCount);
      unknownCount = askForQuadrant(slots, task + 3, stamp, unknownCount);
    }
    for (int i = 0; i < unknownCount; i++) {
      int address = east(unknown[i]);
      requests.ask(west(unknown[i]), tasks.level(Tasks.taskOf(address)) - 1, address);
    }
  }

  /**
   * Replaces a quadrant by its result, or lists it as unknown. Arithmetic stands in for an {@code
   * if} that the processor could not predict. The fence for the memo comes with the round's
   * lookups.
   */
  private int askForQuadrant(int[] slots, int address, int stamp, int unknownCount) {
    int id = slots[address];
    if (oldIdLimit > 0) {
      branches.markReused(id, stamp, oldIdLimit);
    }
    long memo = branches.memo(id);
    slots[address] = Memo.result(memo);
    unknown[unknownCount] = pair(id, address);
    long notAnsweredOrEmpty = Integer.toUnsignedLong(Memo.stampOf(memo) ^ stamp) * id;
    return unknownCount + (int) (-notAnsweredOrEmpty >>> 63);
  }

  /** Plans the four overlapping squares that each task's nine results make. */
  private void planSecondHalves(int count) {
    int[] slots = tasks.ints;
    for (int i = 0; i < count; i++) {
      int task = take(secondHalves);
      int stamp = step.stampAt(tasks.level(task) - 1);
      int north = slots[task + 4];
      int south = slots[task + 8];
      long west = pair(slots[task + 5], slots[task + 6]);
      long east = pair(slots[task + 6], slots[task + 7]);
      lookups.add(pair(slots[task], north), west, stamp, task);
      lookups.add(pair(north, slots[task + 1]), east, stamp, task + 1);
      lookups.add(west, pair(slots[task + 2], south), stamp, task + 2);
      lookups.add(east, pair(south, slots[task + 3]), stamp, task + 3);
      // A square is left out only if its corner is empty, so its slot holds 0 already.
    }
  }

  /** Plans the centres of those four squares. */
  private void planCentres(int count) {
    int[] slots = tasks.ints;
    for (int i = 0; i < count; i++) {
      int task = take(centres);
      int north = slots[task + 4];
      int west = slots[task + 5];
      int centre = slots[task + 6];
      int east = slots[task + 7];
      int south = slots[task + 8];
      planCentre(slots[task], north, west, centre, task);
      planCentre(north, slots[task + 1], centre, east, task + 1);
      planCentre(west, centre, slots[task + 2], south, task + 2);
      planCentre(centre, east, south, slots[task + 3], task + 3);
    }
  }

  private void planCentre(int nw, int ne, int sw, int se, int address) {
    tasks.ints[address] = 0;
    lookups.add(
        between(branches.south(nw), branches.south(ne)),
        between(branches.north(sw), branches.north(se)),
        LookupBatch.ID,
        address);
  }

  private void planJoins(int count) {
    int[] slots = tasks.ints;
    for (int i = 0; i < count; i++) {
      int task = take(joins);
      long north = pair(slots[task], slots[task + 1]);
      lookups.add(north, pair(slots[task + 2], slots[task + 3]), LookupBatch.ID, task);
    }
  }

  /** Joins are answered last, since every task that awaits one must have its next stage by then. */
  private void moveTakenTasks(int firstHalvesEnd, int joinsStart) {
    for (int i = 0; i < joinsStart; i++) {
      int task = takenTasks[i];
      tasks.moveTo(task, i < firstHalvesEnd ? stageAfterFirstHalf(tasks.level(task)) : Tasks.JOIN);
    }
    for (int i = joinsStart; i < taken; i++) {
      requests.answer(takenTasks[i], tasks.ints[takenTasks[i]]);
    }
  }

  private int stageAfterFirstHalf(int level) {
    if (step.isFullAt(level)) {
      return Tasks.SECOND_HALF;
    }
    return level == baseLevel + 1 ? Tasks.LEAF_CENTRES : Tasks.CENTRES;
  }
}
