package org.lifescope.engine.hashlife;

import static org.lifescope.engine.hashlife.BranchTable.between;
import static org.lifescope.engine.hashlife.BranchTable.east;
import static org.lifescope.engine.hashlife.BranchTable.west;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.Halt;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.Node;

/** A root in packed tables, with all that is known under one rule, within a memory cap. */
final class WorkingSet {
  /** A collection that frees less than the rest of the tables would soon be needed again. */
  private static final double MOST_LIVE = 0.8;

  private static final double MOST_KEPT = 0.5;

  private static final int MAX_BATCH = 128;

  /** The memory to allow for each branch of a batch, with the work that it holds on every level. */
  private static final int BYTES_PER_BATCHED = 1 << 15;

  /** A collection also moves room between the tables, so the first failure is not final. */
  private static final int MOST_FRUITLESS_COLLECTIONS = 3;

  private final Crew crew;
  private final Kernels kernels;
  private final BranchTable branches;
  private final LeafTable leaves;
  private final Budget budget;
  private final Bridge bridge;
  private final Recursion[] team;
  private final int largestBatch;
  private int root;
  private int level = BaseCase.LEVEL;
  private long attempts;

  WorkingSet(long capBytes, Crew crew, Kernels kernels) {
    this.crew = crew;
    this.kernels = kernels;
    largestBatch =
        (int) Math.max(1, Math.min(MAX_BATCH, capBytes / BYTES_PER_BATCHED / crew.size()));
    branches = new BranchTable(crew);
    leaves = new LeafTable(crew);
    budget = new Budget(capBytes, branches, leaves);
    bridge = new Bridge(branches, leaves);
    team = new Recursion[crew.size()];
    formTeam();
  }

  long bytes() {
    return branches.bytes() + leaves.bytes() + bridge.bytes();
  }

  /** Makes a tree the root and returns how many of its nodes were new, or throws {@link NoRoom}. */
  int load(Branch tree) {
    int knownBefore = bridge.size();
    root = 0;
    level = tree.level();
    for (int collections = 0; collections <= MOST_FRUITLESS_COLLECTIONS; ) {
      try {
        root = DeepStack.call(level, () -> bridge.idOf(tree, team[0].joiner));
        int added = Math.max(0, bridge.size() - knownBefore);
        trimBridge();
        return added;
      } catch (Halt full) {
        crew.settle();
        if (!grow()) {
          collect();
          collections++;
        }
      }
    }
    throw new NoRoom();
  }

  Branch export() {
    Node tree = DeepStack.call(level, () -> bridge.nodeOf(root, level));
    trimBridge();
    return (Branch) tree;
  }

  /**
   * Advances the root 2^log2 generations, and returns false if it gave up instead.
   *
   * @throws NoRoom if the work in progress does not fit, as that of a smaller step might
   */
  boolean step(int log2, boolean odd, IntPredicate giveUp) {
    // The root lies in the middle quarter, so that growth at light speed stays within the result.
    int paddedLevel = Math.max(level + 2, log2 + 3);
    Node.checkLevel(paddedLevel);
    int fruitless = 0;
    while (!DeepStack.call(paddedLevel, () -> attempt(paddedLevel, log2, odd, giveUp))) {
      if (giveUp.test(team[0].reachedLog2())) {
        return false;
      }
      if (!grow()) {
        fruitless = Arrays.stream(team).anyMatch(Recursion::hasFoundResults) ? 0 : fruitless + 1;
        if (!collect() || fruitless > MOST_FRUITLESS_COLLECTIONS) {
          throw new NoRoom();
        }
      }
      trimBridge();
    }
    return true;
  }

  private boolean attempt(int paddedLevel, int log2, boolean odd, IntPredicate giveUp) {
    Step step = new Step(log2, odd, Memo.claim(++attempts), largestBatch, budget.isTight());
    try {
      trimToRoot(
          team[0].result(paddedRoot(paddedLevel), paddedLevel, step, giveUp), paddedLevel - 1);
      return true;
    } catch (Halt halted) {
      return false;
    } catch (RuntimeException | Error e) {
      crew.halt();
      throw e;
    } finally {
      crew.settle();
    }
  }

  private int paddedRoot(int paddedLevel) {
    Joiner joiner = team[0].joiner;
    int nw = west(branches.north(root));
    int ne = east(branches.north(root));
    int sw = west(branches.south(root));
    int se = east(branches.south(root));
    for (int i = level; i < paddedLevel; i++) {
      nw = joiner.join(0, 0, 0, nw);
      ne = joiner.join(0, 0, ne, 0);
      sw = joiner.join(0, sw, 0, 0);
      se = joiner.join(se, 0, 0, 0);
    }
    return joiner.join(nw, ne, sw, se);
  }

  /** Makes the smallest centre of a branch that holds all its cells the root. */
  private void trimToRoot(int id, int idLevel) {
    long north = branches.north(id);
    long south = branches.south(id);
    int trimmedLevel = idLevel;
    for (; trimmedLevel > BaseCase.LEVEL; trimmedLevel--) {
      long nwInner = branches.south(west(north));
      long neInner = branches.south(east(north));
      long swInner = branches.north(west(south));
      long seInner = branches.north(east(south));
      long top = branches.north(west(north)) | branches.north(east(north));
      long bottom = branches.south(west(south)) | branches.south(east(south));
      if ((top | bottom) != 0 || (west(nwInner | swInner) | east(neInner | seInner)) != 0) {
        break;
      }
      north = between(nwInner, neInner);
      south = between(swInner, seInner);
    }
    root = team[0].joiner.join(north, south);
    level = trimmedLevel;
  }

  private boolean grow() {
    return (!branches.isFull() || budget.grow(branches))
        && (!leaves.isFull() || budget.grow(leaves));
  }

  /** Collects garbage, and tells whether the work in progress could be kept. */
  private boolean collect() {
    bridge.forget();
    Collector collector = new Collector(branches, leaves);
    collector.keep(root);
    for (Recursion member : team) {
      for (int i = 0; i < member.stack.size; i++) {
        collector.keepWithResult(member.stack.ids[i]);
      }
    }
    long room =
        Math.min(budget.tableBytes(), (long) Table.MAX_CAPACITY * branches.bytesPerRecord());
    boolean fits = collector.keptBytes() < MOST_LIVE * room;
    if (!fits) {
      collector = new Collector(branches, leaves);
      collector.keep(root);
    }
    collector.keepUsefulResults((long) (MOST_KEPT * room));
    int branchesAdded = branches.addedSinceCompaction();
    int leavesAdded = leaves.addedSinceCompaction();
    collector.sweep();
    root = collector.newId(root);
    budget.rebalance(branchesAdded, leavesAdded);
    formTeam();
    return fits;
  }

  /** Starts every worker afresh, since the ids that it holds are no longer good. */
  private void formTeam() {
    for (int worker = 0; worker < team.length; worker++) {
      team[worker] = new Recursion(worker, team, crew, kernels, branches, leaves, largestBatch);
    }
  }

  private void trimBridge() {
    if (bridge.bytes() > budget.spareBytes()) {
      bridge.forget();
    }
  }
}
