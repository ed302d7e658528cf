package org.lifescope.engine.hashlife;

import static org.lifescope.engine.store.BranchTable.between;
import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.west;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.leaves.Leaves;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.engine.store.NodeStore;
import org.lifescope.engine.store.RootMeasure;
import org.lifescope.engine.streams.StreamSampler;
import org.lifescope.engine.streams.StreamSampler.StreamShares;
import org.lifescope.engine.streams.Streams;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/**
 * The root that Hashlife is advancing, in a store that holds all the results known under one rule.
 * A step pads the root with empty space, finds the result of that, and trims it to be the new root.
 */
final class WorkingSet {
  /** The lanes of streams may take this fraction of the cap, out of what the tables leave spare. */
  private static final int CAP_PER_LANE_BYTE = 32;

  private static final int LEAST_ROOT_LEVEL = Leaf.LEVEL + 1;

  final NodeStore store;
  final ParallelRecursion recursion;
  private final long capBytes;
  private final Kernels kernels;

  private final BranchTable branches;
  private final NodeFactory factory;

  private @Nullable Streams streams;
  private int root;
  private int level = LEAST_ROOT_LEVEL;
  private boolean hasLayers;
  private Step step = new Step(0, false, false);

  WorkingSet(long capBytes, WorkerPool pool, Kernels kernels) {
    this.capBytes = capBytes;
    this.kernels = kernels;
    store = new NodeStore(capBytes, pool, first -> Leaves.of(first, kernels, 0, 1));
    store.register(newId -> root = newId.applyAsInt(root));
    branches = store.branches;
    factory = store.factory(0);
    recursion = new ParallelRecursion(store, pool, kernels, capBytes);
  }

  /** Counts the results worked out so far. */
  long answered() {
    return recursion.answered();
  }

  /** Estimates how many squares layers have spared so far. */
  long spared() {
    return streams == null ? 0 : streams.spared();
  }

  /** Samples that many of the latest branches for ships. The root must have no layers. */
  StreamShares sampleStreams(int latestBranches) {
    return new StreamSampler(store, kernels.of(0)).sample(latestBranches, root, level);
  }

  /**
   * Makes a tree the root and returns how many of its nodes were new, or throws {@link
   * NoRoomException}.
   */
  int load(Branch tree) {
    int knownBefore = store.knownTreeNodes();
    root = 0;
    level = tree.level();
    hasLayers = false;
    root = store.importTree(tree);
    return Math.max(0, store.knownTreeNodes() - knownBefore);
  }

  /** Tells whether the root comes from a layered step, so that only such a step can follow. */
  boolean hasLayers() {
    return hasLayers;
  }

  Branch export() {
    return store.exportTree(root, level, hasLayers);
  }

  /** Returns null if the root is empty, or cannot be measured without an export. */
  @Nullable Measurement measure() {
    return kernels.rule().states() == 2 ? RootMeasure.of(store, root, level) : null;
  }

  /**
   * Starts a step, or throws {@link NoRoomException}. {@link ParallelRecursion#end} must follow.
   */
  void begin(Step step) {
    this.step = step;
    Node.checkLevel(paddedLevel());
    if (step.layered() && streams == null) {
      streams = new Streams(store, kernels, capBytes / CAP_PER_LANE_BYTE);
    }
    recursion.begin(
        store.withRoom(this::paddedRoot), paddedLevel(), step, step.layered() ? streams : null);
  }

  /**
   * Works on the step, and returns true once the root has taken it, or false if {@code shouldPause}
   * held first.
   *
   * @throws NoRoomException if the work in progress does not fit, as that of a smaller step might
   */
  boolean work(BooleanSupplier shouldPause) {
    int fruitless = 0;
    while (true) {
      long answeredBefore = recursion.answered();
      recursion.work(shouldPause);
      if (recursion.hasResult()) {
        store.withRoom(() -> trimToRoot(recursion.result(), paddedLevel() - 1));
        hasLayers = step.layered();
        return true;
      }
      int collectionsBefore = store.collections();
      boolean forgot = streams != null && streams.makeRoom();
      boolean fits = store.makeRoom();
      if (forgot || store.collections() > collectionsBefore) {
        fruitless = recursion.answered() > answeredBefore ? 0 : fruitless + 1;
      }
      if (!fits || fruitless > NodeStore.MOST_FRUITLESS_COLLECTIONS) {
        throw new NoRoomException();
      }
      if (shouldPause.getAsBoolean()) {
        return false;
      }
    }
  }

  /** Leaves room for growth at a cell a generation, so that the result holds every live cell. */
  private int paddedLevel() {
    return Math.max(level + 2, step.log2() + 3);
  }

  private int paddedRoot() {
    int nw = branches.quadrant(root, 0);
    int ne = branches.quadrant(root, 1);
    int sw = branches.quadrant(root, 2);
    int se = branches.quadrant(root, 3);
    for (int i = level; i < paddedLevel(); i++) {
      nw = factory.join(0, 0, 0, nw);
      ne = factory.join(0, 0, ne, 0);
      sw = factory.join(0, sw, 0, 0);
      se = factory.join(se, 0, 0, 0);
    }
    return factory.join(nw, ne, sw, se);
  }

  /** Makes the smallest centre of a branch that holds all its cells the root, and returns it. */
  private int trimToRoot(int id, int idLevel) {
    int whole = opened(id, idLevel);
    long north = branches.north(whole);
    long south = branches.south(whole);
    int trimmedLevel = idLevel;
    for (; trimmedLevel > LEAST_ROOT_LEVEL; trimmedLevel--) {
      int nw = opened(west(north), trimmedLevel - 1);
      int ne = opened(east(north), trimmedLevel - 1);
      int sw = opened(west(south), trimmedLevel - 1);
      int se = opened(east(south), trimmedLevel - 1);
      long nwInner = branches.south(nw);
      long neInner = branches.south(ne);
      long swInner = branches.north(sw);
      long seInner = branches.north(se);
      long rim = branches.north(nw) | branches.north(ne) | branches.south(sw) | branches.south(se);
      if (rim != 0 || (west(nwInner | swInner) | east(neInner | seInner)) != 0) {
        break;
      }
      north = between(nwInner, neInner);
      south = between(swInner, seInner);
    }
    root = factory.join(north, south);
    level = trimmedLevel;
    return root;
  }

  private int opened(int id, int idLevel) {
    return streams == null ? id : streams.layers(0).overlays().opened(id, idLevel);
  }
}
