package org.lifescope.engine.leaves;

import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.west;

import org.lifescope.engine.kernel.Kernel;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.pattern.tree.Leaf;

/** Leaves of 16x16 cells with a bit for each, just as in the canonical tree. */
final class BitLeaves implements Leaves {
  private final NodeFactory factory;
  private final Kernel kernel;
  private final LeafRows squares;
  private final long[] rows;
  private final long[] words;

  BitLeaves(NodeFactory factory, Kernel kernel, int mostAtOnce) {
    this.factory = factory;
    this.kernel = kernel;
    squares = new LeafRows(factory, mostAtOnce);
    rows = new long[LeafRows.SIDE * LeafRows.channelsFor(mostAtOnce)];
    words = new long[4 * mostAtOnce * Leaf.WORDS];
  }

  @Override
  public int baseLevel() {
    return LeafRows.LEVEL;
  }

  @Override
  public void reserve(int count) {
    factory.reserve(0, count);
  }

  @Override
  public void advance(int[] ids, int count, int generations, boolean odd) {
    int channels = LeafRows.channelsFor(count);
    fetch(ids, count);
    squares.toRows(channels, rows);
    kernel.advance(rows, channels, LeafRows.SIDE, generations, odd);
    LeafRows.toLeaves(rows, generations, channels, words);
    factory.leaves(words, count, ids);
  }

  private void fetch(int[] ids, int count) {
    for (int i = 0; i < count; i++) {
      long north = factory.branches.north(ids[i]);
      long south = factory.branches.south(ids[i]);
      squares.put(i, west(north), east(north), west(south), east(south));
    }
  }

  @Override
  public void putCentre(int index, int nw, int ne, int sw, int se) {
    squares.writeCentre(nw, ne, sw, se, words, index * Leaf.WORDS);
  }

  @Override
  public void makeCentres(int count, int[] ids) {
    factory.leaves(words, count, ids);
  }

  @Override
  public int idOf(Leaf leaf) {
    for (int word = 0; word < Leaf.WORDS; word++) {
      words[word] = leaf.word(word);
    }
    return factory.leaf(words);
  }

  @Override
  public Leaf leafOf(int id) {
    factory.leaves.copy(id, words, 0);
    return Leaf.of(words[0], words[1], words[2], words[3]);
  }
}
