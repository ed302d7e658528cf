package org.lifescope.engine.streams;

import org.lifescope.engine.kernel.Kernel;
import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.LeafTable;
import org.lifescope.pattern.tree.Leaf;

/** Advances a 32x32 square by one period, to find the axes along which that only moves it. */
final class RigidityCheck {
  static final int LEVEL = Leaf.LEVEL + 1;

  private static final int SIDE = 1 << LEVEL;

  private final BranchTable branches;
  private final LeafTable leaves;
  private final Kernel kernel;

  /** Generation g has the rows from g to SIDE - g, which are all that the square decides. */
  private final long[][] phases = new long[Axis.PERIOD + 1][SIDE];

  RigidityCheck(BranchTable branches, LeafTable leaves, Kernel kernel) {
    this.branches = branches;
    this.leaves = leaves;
    this.kernel = kernel;
  }

  /** Reads the cells of a branch, in both its layers. The other methods refer to these cells. */
  void load(int id) {
    for (int word = 0; word < 2 * Leaf.WORDS; word++) {
      int westQuadrant = word < Leaf.WORDS ? 0 : 2;
      int inLeaf = word % Leaf.WORDS;
      long west = leaves.mergedWord(branches.quadrant(id, westQuadrant), inLeaf, branches);
      long east = leaves.mergedWord(branches.quadrant(id, westQuadrant + 1), inLeaf, branches);
      for (int row = 0; row < 4; row++) {
        int shift = Leaf.SIDE * row;
        phases[0][4 * word + row] = (west >>> shift & 0xFFFF) | (east >>> shift & 0xFFFF) << 16;
      }
    }
  }

  /** Tells whether a leaf is the centre of the square, moved for two periods along any axis. */
  boolean centreMovesTo(int leaf, boolean backward) {
    for (int rest = Axis.ALL; rest != 0; rest &= rest - 1) {
      int distance = backward ? -2 : 2;
      int left = Leaf.SIDE / 2 - distance * Axis.firstOf(rest).dx;
      int top = Leaf.SIDE / 2 - distance * Axis.firstOf(rest).dy;
      int word = 0;
      while (word < Leaf.WORDS && wordAt(left, top + 4 * word) == leaves.word(leaf, word)) {
        word++;
      }
      if (word == Leaf.WORDS) {
        return true;
      }
    }
    return false;
  }

  private long wordAt(int left, int top) {
    long word = 0;
    for (int row = 0; row < 4; row++) {
      word |= (phases[0][top + row] >>> left & 0xFFFF) << (Leaf.SIDE * row);
    }
    return word;
  }

  /** Loads a branch and works out its phases, which the methods below need. */
  void run(int id) {
    load(id);
    for (int generation = 0; generation < Axis.PERIOD; generation++) {
      int height = SIDE - 2 * generation;
      System.arraycopy(phases[generation], 0, phases[generation + 1], 0, height);
      kernel.advance(phases[generation + 1], 1, height, 1, false);
    }
  }

  /** Returns the axes along which the square is rigid, in one of the two directions. */
  int rigidAxes(boolean backward) {
    int axes = 0;
    for (int rest = Axis.ALL; rest != 0; rest &= rest - 1) {
      Axis axis = Axis.firstOf(rest);
      boolean rigid = backward ? onlyMoves(-axis.dx, -axis.dy) : onlyMoves(axis.dx, axis.dy);
      axes |= rigid ? 1 << axis.number : 0;
    }
    return axes;
  }

  private boolean onlyMoves(int dx, int dy) {
    long[] last = phases[Axis.PERIOD];
    long decided = decidedColumns(Axis.PERIOD);
    for (int row = 0; row < SIDE - 2 * Axis.PERIOD; row++) {
      long moved = Long.rotateLeft(phases[0][row + Axis.PERIOD - dy], dx);
      if (((moved ^ last[row]) & decided) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Adds the lanes of the live cells of all four phases. */
  void addLanes(Axis axis, Lanes.Builder lanes) {
    int firstLane = (int) Math.min(0, axis.lane(0, SIDE - 1));
    long bits = 0;
    for (int generation = 0; generation < Axis.PERIOD; generation++) {
      for (int y = generation; y < SIDE - generation; y++) {
        long row = phases[generation][y - generation] & decidedColumns(generation);
        // Along a row the lane rises with x, unless the row is itself a lane.
        bits |= (axis.dy == 0 ? Long.signum(row) : row) << (axis.lane(0, y) - firstLane);
      }
    }
    lanes.addBits(axis, bits, firstLane);
  }

  private static long decidedColumns(int generation) {
    return ((1L << (SIDE - 2 * generation)) - 1) << generation;
  }
}
