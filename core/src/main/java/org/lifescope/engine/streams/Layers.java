package org.lifescope.engine.streams;

import org.lifescope.engine.kernel.Kernel;
import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.engine.store.SideTable;
import org.lifescope.pattern.tree.Leaf;

/**
 * One worker's view of a universe whose cells are sorted into two layers.
 *
 * <p>Self-constructing patterns keep their recipes in streams of gliders that pass each other.
 * Hashlife sees each relative position of two streams as new, so its work is the product of their
 * lengths. With the ships that fly backward in a second layer, each stream is advanced alone, and
 * the work is the sum. The idea is Adam Goucher's StreamLife (2018). Any sorting of the cells is a
 * valid state, so it affects only speed. What must be exact is the test that two layers are apart.
 *
 * <p><b>Why it is exact.</b> Write S - t for a square S less a rim of t cells: that is what S
 * decides after t generations. S is <i>rigid</i> at a velocity v if generation 4 on S - 4 equals
 * generation 0 moved by v. The rule is the same at all places and times, so by induction generation
 * 4m + j on S - (4m + j) equals generation j moved by m v, for j from 0 to 3. Each cell that S ever
 * decides to be alive is therefore in the same lane as a live cell of one of those four phases. A
 * 32x32 square is tested by running it. A larger one is rigid if its nine parts are, and has their
 * lanes, since they overlap by 16 cells or more and so cover S - 4.
 *
 * <p>Let both layers of S be rigid along one axis, with no lanes within {@link Axis#reach} of each
 * other. Then no neighbourhood in S - t holds cells of both, at any t. So by induction on t, what S
 * decides is the union of what each layer decides alone. The same then holds of the quadrants of S,
 * and of its result. This needs a rule that does not alternate, and no more.
 */
public final class Layers {
  /** Below this level, a shift is not a whole number of leaves, and a split saves little. */
  private static final int LEAST_LEVEL_WITH_SHORT_CUTS = Leaf.LEVEL + 4;

  private static final int SPLITS_PER_SAMPLE = 32;
  private static final int MOST_SHARED_COUNTED = 256;

  private final NodeFactory factory;
  private final BranchTable branches;
  private final Overlays overlays;
  private final Classifier classifier;
  private final RigidityCheck rigidity;
  private final int[][] blocks = new int[3][16];
  private int kind = StreamKind.OTHER;
  private long splits;
  private long spared;
  private int sharedLeft;

  Layers(NodeFactory factory, Kernel kernel, SideTable kinds, LaneSets laneSets) {
    this.factory = factory;
    branches = factory.branches;
    overlays = new Overlays(factory, kinds);
    rigidity = new RigidityCheck(branches, factory.leaves, kernel);
    classifier = new Classifier(factory, kernel, kinds, laneSets, overlays);
  }

  public Overlays overlays() {
    return overlays;
  }

  /**
   * Examines a branch that is not empty. {@link #asOverlay}, {@link #isStream} and {@link
   * #shiftedCentre} then refer to it. Returns false if the work is unfinished and it must be called
   * again.
   */
  public boolean examine(int id, int level) {
    if (branches.isOverlay(id)) {
      kind = -id;
    } else if (level == RigidityCheck.LEVEL
        ? hasBothLayers(id)
        : level >= LEAST_LEVEL_WITH_SHORT_CUTS) {
      kind = classifier.classify(id, level);
    } else {
      kind = StreamKind.OTHER;
    }
    if (kind < 0 && ++splits % SPLITS_PER_SAMPLE == 0) {
      sharedLeft = MOST_SHARED_COUNTED;
      countShared(overlays.first(-kind), overlays.second(-kind), level);
      long shared = (long) MOST_SHARED_COUNTED - sharedLeft;
      spared += SPLITS_PER_SAMPLE * shared * shared;
    }
    return kind != StreamKind.UNKNOWN;
  }

  /** Returns the branch as an overlay of two streams that cannot touch, or 0 if it is not that. */
  public int asOverlay() {
    return Math.max(0, -kind);
  }

  /** Tells whether the branch is one stream, so that its result is its own cells, moved. */
  public boolean isStream() {
    return StreamKind.axes(kind) != 0;
  }

  /**
   * Puts the result of a 32x32 branch, a plain leaf, in its layer: the second if its cells have
   * just moved backward. If they could have moved either way they stay in their layer, so the
   * result of a stream is always in the stream's own layer. It makes one branch at most.
   */
  public int sort(int id, int result) {
    if (result == 0) {
      return 0;
    }
    rigidity.load(id);
    boolean backward =
        rigidity.centreMovesTo(result, true)
            && (!hasFirstLayer(id) || !rigidity.centreMovesTo(result, false));
    return backward ? overlays.inSecondLayer(result) : result;
  }

  private boolean hasBothLayers(int square) {
    boolean second = false;
    for (int i = 0; i < 4; i++) {
      second |= branches.quadrant(square, i) > 0;
    }
    return second && hasFirstLayer(square);
  }

  private boolean hasFirstLayer(int square) {
    for (int i = 0; i < 4; i++) {
      int leaf = branches.quadrant(square, i);
      if ((leaf > 0 ? overlays.first(leaf) : leaf) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns a stream's result for a full step, which is just its own cells, moved. */
  public int shiftedCentre(int id, int level) {
    // In a full step a stream moves by dx sixteenths of its side, and the centre starts at four.
    Axis axis = Axis.firstOf(StreamKind.axes(kind));
    int sign = StreamKind.movesBackward(kind) ? -1 : 1;
    return window(
        branches.quadrant(id, 0),
        branches.quadrant(id, 1),
        branches.quadrant(id, 2),
        branches.quadrant(id, 3),
        4 - sign * axis.dx,
        4 - sign * axis.dy,
        3);
  }

  /**
   * Cuts a node out of a 2x2 block of nodes of its own size.
   *
   * @param x with y, its top-left corner, in units that are {@code depth} levels below that size
   */
  private int window(int nw, int ne, int sw, int se, int x, int y, int depth) {
    if ((x | y) == 0 || (nw | ne | sw | se) == 0) {
      return nw;
    }
    int[] block = blocks[depth - 1];
    putQuadrants(nw, block, 0);
    putQuadrants(ne, block, 2);
    putQuadrants(sw, block, 8);
    putQuadrants(se, block, 10);
    int corner = 4 * (y >> (depth - 1)) + (x >> (depth - 1));
    int mask = (1 << (depth - 1)) - 1;
    return factory.join(
        windowAt(block, corner, x & mask, y & mask, depth - 1),
        windowAt(block, corner + 1, x & mask, y & mask, depth - 1),
        windowAt(block, corner + 4, x & mask, y & mask, depth - 1),
        windowAt(block, corner + 5, x & mask, y & mask, depth - 1));
  }

  private int windowAt(int[] block, int at, int x, int y, int depth) {
    return window(block[at], block[at + 1], block[at + 4], block[at + 5], x, y, depth);
  }

  private void putQuadrants(int id, int[] block, int at) {
    long north = branches.north(id);
    long south = branches.south(id);
    block[at] = BranchTable.west(north);
    block[at + 1] = BranchTable.east(north);
    block[at + 4] = BranchTable.west(south);
    block[at + 5] = BranchTable.east(south);
  }

  /**
   * Estimates the branches that splits have spared. Where two streams share n squares, plain
   * Hashlife would have met each of those in about n relative positions.
   */
  long spared() {
    return spared;
  }

  private void countShared(int first, int second, int level) {
    if (first != 0 && second != 0 && sharedLeft > 0) {
      sharedLeft--;
      for (int i = 0; i < 4 && level > RigidityCheck.LEVEL; i++) {
        countShared(branches.quadrant(first, i), branches.quadrant(second, i), level - 1);
      }
    }
  }
}
