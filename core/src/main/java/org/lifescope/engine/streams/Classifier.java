package org.lifescope.engine.streams;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernel;
import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.LookupBatch;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.engine.store.SideTable;

/**
 * Finds the {@link StreamKind} of branches, for one worker. {@link Layers} gives the reasoning.
 *
 * <p>A long stream takes a while, and a worker must stay able to pause. So a call looks at a
 * limited number of new branches, and returns {@link StreamKind#UNKNOWN} if that was not enough.
 * The next call gets further, since every kind that was found is remembered.
 */
final class Classifier {
  /** The lanes of a branch of this level fit in longs. */
  private static final int MAX_LEVEL = 60;

  private static final int BRANCHES_PER_CALL = 256;

  // The nine parts of a branch are its quadrants, then its north, west, centre, east and south
  // part. These are the positions of their top-left cells, in quarters of its side.
  private static final int[] PART_COLUMNS = {0, 2, 0, 2, 1, 0, 1, 2, 1};
  private static final int[] PART_ROWS = {0, 0, 2, 2, 0, 1, 1, 1, 2};
  private static final int PARTS = 9;

  private final NodeFactory factory;
  private final BranchTable branches;
  private final SideTable kinds;
  private final LaneSets laneSets;
  private final Overlays overlays;
  private final RigidityCheck square;
  private final LookupBatch lookups;
  private final Lanes.Builder lanes = new Lanes.Builder();

  // Scratch for the branch that is being classified at each level.
  private final int[][] partIds = new int[MAX_LEVEL + 1][PARTS];
  private final int[][] partKinds = new int[MAX_LEVEL + 1][PARTS];

  private int branchesLeft;

  Classifier(
      NodeFactory factory, Kernel kernel, SideTable kinds, LaneSets laneSets, Overlays overlays) {
    this.factory = factory;
    this.kinds = kinds;
    this.laneSets = laneSets;
    this.overlays = overlays;
    branches = factory.branches;
    square = new RigidityCheck(branches, factory.leaves, kernel);
    lookups = new LookupBatch(factory, PARTS);
  }

  /** Returns the kind of a branch that is not empty, or {@link StreamKind#UNKNOWN}. */
  int classify(int id, int level) {
    branchesLeft = BRANCHES_PER_CALL;
    return level > MAX_LEVEL ? StreamKind.OTHER : kindOf(id, level);
  }

  private int kindOf(int id, int level) {
    int kind = kinds.get(id);
    if (kind > 0) {
      return kind;
    } else if (branches.isOverlay(id)) {
      return -id;
    } else if (kind < 0 || --branchesLeft < 0) {
      return kind;
    }
    kind = level == RigidityCheck.LEVEL ? kindOfSquare(id) : kindOfBranch(id, level);
    if (kind != StreamKind.UNKNOWN) {
      kinds.set(id, kind);
    }
    return kind;
  }

  private int kindOfSquare(int id) {
    int[] firsts = new int[4];
    int[] seconds = new int[4];
    for (int i = 0; i < 4; i++) {
      int leaf = branches.quadrant(id, i);
      firsts[i] = leaf > 0 ? overlays.first(leaf) : leaf;
      seconds[i] = leaf > 0 ? overlays.inSecondLayer(overlays.second(leaf)) : 0;
    }
    boolean inSecond = !areEmpty(seconds);
    if (inSecond && !areEmpty(firsts)) {
      return kindOfLayers(firsts, seconds, RigidityCheck.LEVEL);
    }
    square.run(id);
    int axes = square.rigidAxes(inSecond);
    if (axes == 0) {
      return StreamKind.OTHER;
    }
    lanes.start();
    for (int rest = axes; rest != 0; rest &= rest - 1) {
      square.addLanes(Axis.firstOf(rest), lanes);
      lanes.endAxis(Axis.firstOf(rest));
    }
    return kindOfStream(axes, inSecond, lanes.build());
  }

  /** Looks at the quadrants first, since they exist already and nearly always decide. */
  private int kindOfBranch(int id, int level) {
    int[] ids = partIds[level];
    for (int i = 0; i < 4; i++) {
      ids[i] = branches.quadrant(id, i);
      if (StreamKind.isNoStream(kinds.get(ids[i]))) {
        return StreamKind.OTHER;
      }
    }
    int axes = Axis.ALL;
    boolean inFirst = false;
    boolean inSecond = false;
    for (int i = 0; i < 4; i++) {
      if (ids[i] != 0) {
        int kind = kindOf(ids[i], level - 1);
        partKinds[level][i] = kind;
        axes &= kind < 0 ? Axis.ALL : StreamKind.axes(kind);
        if (axes == 0) {
          return kind == StreamKind.UNKNOWN ? StreamKind.UNKNOWN : StreamKind.OTHER;
        }
        inFirst |= !StreamKind.movesBackward(kind);
        inSecond |= kind < 0 || StreamKind.movesBackward(kind);
      }
    }
    return inFirst && inSecond ? kindOfMixed(level) : kindOfOneLayer(level, axes, inSecond);
  }

  /** Sorts the quadrants of a branch that has streams in both layers into those layers. */
  private int kindOfMixed(int level) {
    int[] firsts = new int[4];
    int[] seconds = new int[4];
    for (int i = 0; i < 4; i++) {
      int id = partIds[level][i];
      int kind = partKinds[level][i];
      if (id != 0 && kind < 0) {
        firsts[i] = overlays.first(-kind);
        seconds[i] = overlays.second(-kind);
      } else {
        (StreamKind.movesBackward(kind) ? seconds : firsts)[i] = id;
      }
    }
    return kindOfLayers(firsts, seconds, level);
  }

  /** Takes each layer's quadrants, and gives an overlay's kind if the two streams cannot touch. */
  private int kindOfLayers(int[] firsts, int[] seconds, int level) {
    int first = factory.join(firsts[0], firsts[1], firsts[2], firsts[3]);
    int firstKind = kindOf(first, level);
    if (StreamKind.axes(firstKind) == 0) {
      return firstKind == StreamKind.UNKNOWN ? StreamKind.UNKNOWN : StreamKind.OTHER;
    }
    int second = factory.join(seconds[0], seconds[1], seconds[2], seconds[3]);
    int secondKind = kindOf(second, level);
    for (int axes = StreamKind.axes(firstKind) & StreamKind.axes(secondKind);
        axes != 0;
        axes &= axes - 1) {
      if (lanesOf(firstKind).isClearOf(lanesOf(secondKind), Axis.firstOf(axes))) {
        return -overlays.of(first, second, level);
      }
    }
    return secondKind == StreamKind.UNKNOWN ? StreamKind.UNKNOWN : StreamKind.OTHER;
  }

  /** Goes on from four quadrants that are streams to the five parts that straddle them. */
  private int kindOfOneLayer(int level, int quadrantAxes, boolean secondLayer) {
    int[] ids = partIds[level];
    int[] found = partKinds[level];
    makeStraddlingParts(ids);
    int axes = quadrantAxes;
    for (int i = 4; i < PARTS; i++) {
      if (ids[i] != 0) {
        found[i] = kindOf(ids[i], level - 1);
        axes &= StreamKind.axes(found[i]);
        if (axes == 0) {
          return found[i] == StreamKind.UNKNOWN ? StreamKind.UNKNOWN : StreamKind.OTHER;
        }
      }
    }
    long quarter = 1L << (level - 2);
    lanes.start();
    for (int rest = axes; rest != 0; rest &= rest - 1) {
      Axis axis = Axis.firstOf(rest);
      for (int i = 0; i < PARTS; i++) {
        if (ids[i] != 0) {
          lanes.addPart(axis, lanesOf(found[i]), PART_COLUMNS[i] * quarter, PART_ROWS[i] * quarter);
        }
      }
      lanes.endAxis(axis);
    }
    return kindOfStream(axes, secondLayer, lanes.build());
  }

  private void makeStraddlingParts(int[] ids) {
    lookups.clear();
    lookups.addStraddlingParts(ids[0], ids[1], ids[2], ids[3], LookupBatch.ID, 4);
    Arrays.fill(ids, 4, PARTS, 0);
    for (int i = lookups.answerKnown(ids) - 1; i >= 0; i--) {
      ids[lookups.address(i)] = Math.abs(lookups.intern(i, 0));
    }
  }

  private int kindOfStream(int axes, boolean secondLayer, @Nullable Lanes found) {
    return found == null
        ? StreamKind.OTHER
        : StreamKind.ofStream(axes, secondLayer, laneSets.numberOf(found));
  }

  private Lanes lanesOf(int kind) {
    return laneSets.get(StreamKind.lanes(kind));
  }

  private static boolean areEmpty(int[] quadrants) {
    return (quadrants[0] | quadrants[1] | quadrants[2] | quadrants[3]) == 0;
  }
}
