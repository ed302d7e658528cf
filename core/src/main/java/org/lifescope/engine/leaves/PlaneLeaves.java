package org.lifescope.engine.leaves;

import static org.lifescope.engine.store.BranchTable.east;
import static org.lifescope.engine.store.BranchTable.west;

import org.lifescope.engine.kernel.PlaneKernel;
import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.NodeFactory;
import org.lifescope.pattern.tree.Leaf;

/**
 * Leaves of 16x16 cells, with a plane for each bit of the states. The store holds each plane as a
 * two-state leaf, and up to four of them as the quadrants of a branch. More than four make two such
 * branches under a third. So the store needs no other kind of record, and equal planes are shared.
 */
final class PlaneLeaves implements Leaves {
  private static final int PLANES_IN_BRANCH = 4;

  private final NodeFactory factory;
  private final BranchTable branches;
  private final PlaneKernel kernel;
  private final int planes;
  private final LeafRows squares;

  // These three are indexed by plane.
  private final long[][] rows;
  private final long[][] words;
  private final int[][] planeIds;

  PlaneLeaves(NodeFactory factory, PlaneKernel kernel, int mostAtOnce) {
    this.factory = factory;
    this.kernel = kernel;
    branches = factory.branches;
    planes = kernel.planes;
    squares = new LeafRows(factory, mostAtOnce);
    rows = new long[planes][LeafRows.SIDE * LeafRows.channelsFor(mostAtOnce)];
    words = new long[planes][4 * mostAtOnce * Leaf.WORDS];
    planeIds = new int[2 * PLANES_IN_BRANCH][4 * mostAtOnce];
  }

  @Override
  public int baseLevel() {
    return LeafRows.LEVEL;
  }

  @Override
  public void reserve(int count) {
    factory.reserve(planes > PLANES_IN_BRANCH ? 3 * count : count, planes * count);
  }

  @Override
  public void advance(int[] ids, int count, int generations, boolean odd) {
    int channels = LeafRows.channelsFor(count);
    for (int plane = 0; plane < planes; plane++) {
      fetch(ids, count, plane);
      squares.toRows(channels, rows[plane]);
    }
    kernel.advance(rows, channels, LeafRows.SIDE, generations);
    for (int plane = 0; plane < planes; plane++) {
      LeafRows.toLeaves(rows[plane], generations, channels, words[plane]);
    }
    make(count, ids);
  }

  private void fetch(int[] ids, int count, int plane) {
    for (int i = 0; i < count; i++) {
      long north = branches.north(ids[i]);
      long south = branches.south(ids[i]);
      squares.put(
          i,
          planeOf(west(north), plane),
          planeOf(east(north), plane),
          planeOf(west(south), plane),
          planeOf(east(south), plane));
    }
  }

  @Override
  public void putCentre(int index, int nw, int ne, int sw, int se) {
    for (int plane = 0; plane < planes; plane++) {
      squares.writeCentre(
          planeOf(nw, plane),
          planeOf(ne, plane),
          planeOf(sw, plane),
          planeOf(se, plane),
          words[plane],
          index * Leaf.WORDS);
    }
  }

  @Override
  public void makeCentres(int count, int[] ids) {
    make(count, ids);
  }

  @Override
  public int idOf(Leaf leaf) {
    for (int i = 0; i < planes * Leaf.WORDS; i++) {
      words[i / Leaf.WORDS][i % Leaf.WORDS] = leaf.word(i / Leaf.WORDS, i % Leaf.WORDS);
    }
    int[] id = new int[1];
    make(1, id);
    return id[0];
  }

  @Override
  public Leaf leafOf(int id) {
    long[] all = new long[planes * Leaf.WORDS];
    for (int plane = 0; plane < planes; plane++) {
      factory.leaves.copy(planeOf(id, plane), all, plane * Leaf.WORDS);
    }
    return Leaf.ofWords(all);
  }

  private int planeOf(int leaf, int plane) {
    int group =
        planes > PLANES_IN_BRANCH ? branches.quadrant(leaf, plane / PLANES_IN_BRANCH) : leaf;
    return branches.quadrant(group, plane % PLANES_IN_BRANCH);
  }

  /** Makes the leaves whose planes are in {@link #words}, and writes their ids. */
  private void make(int count, int[] ids) {
    for (int plane = 0; plane < planes; plane++) {
      factory.leaves(words[plane], count, planeIds[plane]);
    }
    for (int i = 0; i < count; i++) {
      int first = groupOf(0, i);
      ids[i] =
          planes > PLANES_IN_BRANCH
              ? factory.join(first, groupOf(PLANES_IN_BRANCH, i), 0, 0)
              : first;
    }
  }

  private int groupOf(int firstPlane, int index) {
    return factory.join(
        planeIds[firstPlane][index],
        planeIds[firstPlane + 1][index],
        planeIds[firstPlane + 2][index],
        planeIds[firstPlane + 3][index]);
  }
}
