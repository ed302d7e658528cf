package org.lifescope.engine.leaves;

import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.west;

import org.lifescope.engine.kernel.StateKernel;
import org.lifescope.engine.store.LeafTable;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.pattern.tree.Leaf;

/**
 * Leaves of 4x4 cells with a byte for each. A word holds two rows, the upper in its low half, and
 * the last two words are 0. A base square is 8x8, so each of its rows is one word for the kernel.
 */
final class ByteLeaves implements Leaves {
  private static final int LEVEL = 2;
  private static final int SIDE = 1 << LEVEL;
  private static final long LOW_HALF = 0xFFFFFFFFL;

  private final NodeFactory factory;
  private final LeafTable leaves;
  private final StateKernel kernel;
  private final long[] rows = new long[2 * SIDE];
  private final long[] words;

  ByteLeaves(NodeFactory factory, StateKernel kernel, int mostAtOnce) {
    this.factory = factory;
    this.kernel = kernel;
    leaves = factory.leaves;
    words = new long[4 * mostAtOnce * Leaf.WORDS];
  }

  @Override
  public int baseLevel() {
    return LEVEL + 1;
  }

  @Override
  public boolean gainsFromBatches() {
    return false;
  }

  @Override
  public void reserve(int count) {
    factory.reserve(0, count);
  }

  @Override
  public void advance(int[] ids, int count, int generations, boolean odd) {
    for (int i = 0; i < count; i++) {
      long north = factory.branches.north(ids[i]);
      long south = factory.branches.south(ids[i]);
      toRows(west(north), east(north), west(south), east(south));
      if (generations == 2) {
        step(0, 6);
      }
      step(2 - generations, SIDE);
      toLeaf(i, 0);
    }
    factory.leaves(words, count, ids);
  }

  /** Advances the square within a rim and a margin of one cell, and moves it to the top left. */
  private void step(int rim, int side) {
    int shift = rim * Byte.SIZE;
    for (int y = 0; y < side; y++) {
      rows[y] =
          kernel.next(
              rows[rim + y] >>> shift,
              rows[rim + y + 1] >>> shift,
              rows[rim + y + 2] >>> shift,
              side);
    }
  }

  @Override
  public void putCentre(int index, int nw, int ne, int sw, int se) {
    toRows(nw, ne, sw, se);
    toLeaf(index, SIDE / 2);
  }

  @Override
  public void makeCentres(int count, int[] ids) {
    factory.leaves(words, count, ids);
  }

  private void toRows(int nw, int ne, int sw, int se) {
    for (int pair = 0; pair < SIDE; pair++) {
      long westRows = leaves.word(pair < 2 ? nw : sw, pair & 1);
      long eastRows = leaves.word(pair < 2 ? ne : se, pair & 1);
      rows[2 * pair] = (westRows & LOW_HALF) | eastRows << Integer.SIZE;
      rows[2 * pair + 1] = westRows >>> Integer.SIZE | (eastRows & ~LOW_HALF);
    }
  }

  /** Packs the leaf that lies within a rim of the rows, as the one of this index. */
  private void toLeaf(int index, int rim) {
    int shift = rim * Byte.SIZE;
    for (int word = 0; word < 2; word++) {
      long upper = rows[rim + 2 * word] >>> shift;
      long lower = rows[rim + 2 * word + 1] >>> shift;
      words[index * Leaf.WORDS + word] = (upper & LOW_HALF) | lower << Integer.SIZE;
    }
  }

  @Override
  public int idOf(Leaf leaf) {
    return idOf(leaf, Leaf.LEVEL, 0, 0);
  }

  private int idOf(Leaf leaf, int level, int left, int top) {
    if (level > LEVEL) {
      int half = 1 << (level - 1);
      return factory.join(
          idOf(leaf, level - 1, left, top),
          idOf(leaf, level - 1, left + half, top),
          idOf(leaf, level - 1, left, top + half),
          idOf(leaf, level - 1, left + half, top + half));
    }
    for (int y = 0; y < SIDE; y++) {
      rows[y] = 0;
      for (int live = leaf.row(top + y) >> left & 0xF; live != 0; live &= live - 1) {
        int x = Integer.numberOfTrailingZeros(live);
        rows[y] |= (long) leaf.state(left + x, top + y) << (x * Byte.SIZE);
      }
    }
    toLeaf(0, 0);
    return factory.leaf(words);
  }

  @Override
  public Leaf leafOf(int id) {
    return Leaf.ofStates((x, y) -> stateAt(id, x, y));
  }

  private int stateAt(int id, int x, int y) {
    int part = id;
    for (int bit = Leaf.LEVEL - 1; bit >= LEVEL; bit--) {
      part = factory.branches.quadrant(part, (x >> bit & 1) + 2 * (y >> bit & 1));
    }
    int cell = y % SIDE * SIDE + x % SIDE;
    return (int) (leaves.word(part, cell / Long.BYTES) >>> (cell % Long.BYTES * Byte.SIZE)) & 0xFF;
  }
}
