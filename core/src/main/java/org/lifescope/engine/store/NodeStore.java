package org.lifescope.engine.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.Node;

/**
 * Packed nodes within a memory cap. A node is an int: positive for a branch, negative for a leaf,
 * and 0 for an empty node of any level.
 *
 * <p>Each worker makes nodes through its own {@link NodeFactory}, and stops when that throws {@link
 * TableFullException}. Once all have stopped, one calls {@link #makeRoom}, which grows the tables
 * or, at the cap, collects them. A collection renumbers the nodes, so an id lasts only in
 * registered {@link Roots} and in {@link SideTable}s. Every method here needs the store to itself.
 */
public final class NodeStore {
  /** If the roots alone take more of the tables than this, collections would come too often. */
  private static final double MOST_LIVE_SHARE = 0.8;

  /** A collection keeps useful results too, until this share of the tables is taken. */
  private static final double MOST_KEPT_SHARE = 0.5;

  /** A collection also moves room between the tables, so the first failure is not final. */
  public static final int MOST_FRUITLESS_COLLECTIONS = 3;

  public final BranchTable branches = new BranchTable();
  public final LeafTable leaves = new LeafTable();

  private final TableBudget budget;
  private final TreeConverter converter;
  private final NodeFactory[] factories;
  private final List<Roots> roots = new ArrayList<>();
  private final List<SideTable> sideTables = new ArrayList<>();
  private int collections;

  public NodeStore(long capBytes, WorkerPool pool, Function<NodeFactory, LeafCoding> coding) {
    budget = new TableBudget(capBytes, branches, leaves, pool);
    factories = new NodeFactory[pool.size()];
    for (int worker = 0; worker < factories.length; worker++) {
      factories[worker] = new NodeFactory(branches, leaves);
    }
    converter = new TreeConverter(factories[0], coding.apply(factories[0]));
  }

  public NodeFactory factory(int worker) {
    return factories[worker];
  }

  public void register(Roots held) {
    roots.add(held);
  }

  /** Adds a side table. Its memory comes out of the cap, so this may cause a collection. */
  public SideTable newSideTable() {
    SideTable table = new SideTable();
    sideTables.add(table);
    branches.addBytesPerRecord(Integer.BYTES);
    if (branches.bytes() + leaves.bytes() > budget.tableBytes()) {
      collect();
    }
    return table;
  }

  public long bytes() {
    return branches.bytes() + leaves.bytes() + converter.bytes();
  }

  /** Counts the nodes that have been looked up, whether or not they were new. */
  public long lookups() {
    long sum = 0;
    for (NodeFactory factory : factories) {
      sum += factory.lookups();
    }
    return sum;
  }

  public int collections() {
    return collections;
  }

  /** Tells whether the next table to fill may have to be collected. */
  public boolean isTight() {
    return budget.isTight();
  }

  /** Counts the canonical nodes that exports have built. */
  public long builtNodes() {
    return converter.builtNodes;
  }

  /** Counts the canonical nodes whose ids are remembered. */
  public int knownTreeNodes() {
    return converter.size();
  }

  /** Returns the id of a canonical tree, or throws {@link NoRoomException}. */
  public int importTree(Branch tree) {
    int id = withRoom(() -> DeepStack.call(tree.level(), () -> converter.idOf(tree)));
    trimConverter();
    return id;
  }

  /** Returns the canonical tree of a branch, which may hold overlays only if it has layers. */
  public Branch exportTree(int id, int level, boolean hasLayers) {
    Node tree =
        DeepStack.call(
            level, () -> hasLayers ? converter.unionOf(id, 0, level) : converter.nodeOf(id, level));
    trimConverter();
    return (Branch) tree;
  }

  /**
   * Runs an action that makes nodes, and runs it again from its start each time that room had to be
   * made. Throws {@link NoRoomException} if it never fits.
   */
  public int withRoom(IntSupplier action) {
    int last = collections + MOST_FRUITLESS_COLLECTIONS;
    while (collections <= last) {
      try {
        return action.getAsInt();
      } catch (TableFullException full) {
        makeRoom();
      }
    }
    throw new NoRoomException();
  }

  /** Grows or collects any table that is full. Returns false if the roots leave too little room. */
  public boolean makeRoom() {
    boolean grown =
        (!branches.isFull() || budget.grow(branches)) && (!leaves.isFull() || budget.grow(leaves));
    trimConverter();
    return grown || collect();
  }

  private boolean collect() {
    collections++;
    converter.forget();
    Collector collector = new Collector(branches, leaves);
    for (Roots held : roots) {
      held.replaceAll(
          id -> {
            collector.keep(id);
            return id;
          });
    }
    long room =
        Math.min(budget.tableBytes(), (long) InternTable.MAX_CAPACITY * branches.bytesPerRecord());
    boolean fits = collector.keptBytes() < MOST_LIVE_SHARE * room;
    collector.keepUsefulResults((long) (MOST_KEPT_SHARE * room));
    int branchesAdded = branches.addedSinceCompaction();
    int leavesAdded = leaves.addedSinceCompaction();
    collector.sweep(sideTables);
    roots.forEach(held -> held.replaceAll(collector::newId));
    for (NodeFactory factory : factories) {
      factory.dropCursors();
    }
    budget.rebalance(branchesAdded, leavesAdded);
    return fits;
  }

  private void trimConverter() {
    if (converter.bytes() > budget.spareBytes()) {
      converter.forget();
    }
  }
}
