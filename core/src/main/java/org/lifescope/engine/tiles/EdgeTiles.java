package org.lifescope.engine.tiles;

import static org.lifescope.engine.tiles.InnerTiles.CHANNELS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.lifescope.engine.kernel.Kernel;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.pattern.coordinates.SquareIndex;

/**
 * Steps the tiles whose blocks reach past the edge of a grid. They go a generation at a time.
 * Before each, every live cell on the edge is copied to its ghosts, in all the blocks that hold
 * them. After each, whatever lies outside the grid is cleared.
 *
 * <p>A tile that has sent or received a ghost stays awake. So a sleeping tile has no live cell on
 * the edge in any generation of a step, and needs no stepping until a ghost reaches it. It is then
 * woken, and the step starts again with it.
 */
final class EdgeTiles {
  /** What an awake tile takes here: its channel of rows, its block, and their entries in lists. */
  private static final int BYTES_PER_BLOCK = Tile.BLOCK * Long.BYTES + 140;

  private static final int MOST_REMEMBERED_CELLS = 1 << 13;

  /** A ghost, and a tile whose block holds it. */
  private record Delivery(SquareIndex ghost, SquareIndex tile) {}

  private final Boundary boundary;
  private final WorkerPool pool;
  private final Kernels kernels;
  private final Map<SquareIndex, List<Delivery>> deliveriesOfCell = new HashMap<>();

  // The tiles of the present step, their blocks, and the kernel's rows for each CHANNELS of them.
  private final List<Tile> tiles = new ArrayList<>();
  private final List<EdgeBlock> blocks = new ArrayList<>();
  private final Map<SquareIndex, EdgeBlock> blockOfTile = new HashMap<>();
  private final List<long[]> groups = new ArrayList<>();

  EdgeTiles(Boundary boundary, WorkerPool pool, Kernels kernels) {
    this.boundary = boundary;
    this.pool = pool;
    this.kernels = kernels;
  }

  long bytes() {
    return (long) groups.size() * CHANNELS * BYTES_PER_BLOCK;
  }

  /** Tells whether the block of the tile at an index reaches past the edge. */
  boolean includes(SquareIndex index) {
    long left = Tile.leftOf(index) - Tile.RIM;
    long top = Tile.topOf(index) - Tile.RIM;
    return left < boundary.left()
        || top < boundary.top()
        || left + Tile.BLOCK - 1 > boundary.right()
        || top + Tile.BLOCK - 1 > boundary.bottom();
  }

  /**
   * Works out the next state of the awake tiles at the edge, and returns those that must stay
   * awake.
   *
   * @param wake gives the tile at an index, and adds it to those that the step will commit
   */
  List<Tile> advance(
      List<Tile> awake, Function<SquareIndex, Tile> wake, int generations, boolean odd) {
    tiles.clear();
    for (Tile tile : awake) {
      if (tile.isAtEdge) {
        tiles.add(tile);
      }
    }
    int age = 0;
    gather();
    while (age < generations) {
      Set<SquareIndex> asleep = sendGhosts(age);
      if (asleep.isEmpty()) {
        advanceOneGeneration(age + 1, odd != (age % 2 == 1));
        age++;
      } else {
        asleep.forEach(index -> tiles.add(wake.apply(index)));
        gather();
        age = 0;
      }
    }
    return scatter(generations);
  }

  private void gather() {
    blocks.clear();
    blockOfTile.clear();
    for (int i = 0; i < tiles.size(); i++) {
      int group = i / CHANNELS;
      if (group == groups.size()) {
        groups.add(new long[Tile.BLOCK * CHANNELS]);
      }
      EdgeBlock block =
          new EdgeBlock(tiles.get(i), boundary, groups.get(group), i % CHANNELS, channelsOf(group));
      blocks.add(block);
      blockOfTile.put(block.tile.index, block);
    }
  }

  /** Returns the tiles that should have received a ghost, but are asleep. */
  private Set<SquareIndex> sendGhosts(int age) {
    Set<SquareIndex> asleep = new LinkedHashSet<>();
    List<SquareIndex> cells = new ArrayList<>();
    for (EdgeBlock block : blocks) {
      cells.clear();
      block.addCellsOnEdge(age, cells);
      for (SquareIndex cell : cells) {
        for (Delivery delivery : deliveriesOf(cell)) {
          block.hasCrossing = true;
          EdgeBlock target = blockOfTile.get(delivery.tile());
          if (target == null) {
            asleep.add(delivery.tile());
          } else {
            target.hasCrossing = true;
            target.addGhost(delivery.ghost(), age);
          }
        }
      }
    }
    return asleep;
  }

  /** Takes every block through the generation that brings it to an age. */
  private void advanceOneGeneration(int age, boolean odd) {
    pool.forEach(
        (blocks.size() + CHANNELS - 1) / CHANNELS,
        4,
        (worker, from, to) -> {
          Kernel kernel = kernels.of(worker);
          for (int group = from; group < to; group++) {
            int channels = channelsOf(group);
            kernel.advance(groups.get(group), channels, Tile.BLOCK - 2 * (age - 1), 1, odd);
            for (int channel = 0; channel < channels; channel++) {
              blocks.get(group * CHANNELS + channel).clearOutside(age);
            }
          }
        });
  }

  private List<Tile> scatter(int age) {
    List<Tile> crossed = new ArrayList<>();
    for (EdgeBlock block : blocks) {
      block.scatter(age);
      if (block.hasCrossing) {
        crossed.add(block.tile);
      }
    }
    return crossed;
  }

  private int channelsOf(int group) {
    return Math.min(CHANNELS, tiles.size() - group * CHANNELS);
  }

  private List<Delivery> deliveriesOf(SquareIndex cell) {
    List<Delivery> deliveries = deliveriesOfCell.get(cell);
    if (deliveries == null) {
      deliveries = new ArrayList<>();
      for (SquareIndex ghost : boundary.seams().ghostsOf(cell)) {
        for (SquareIndex tile : tilesThatSee(ghost)) {
          deliveries.add(new Delivery(ghost, tile));
        }
      }
      if (deliveriesOfCell.size() == MOST_REMEMBERED_CELLS) {
        deliveriesOfCell.clear();
      }
      deliveriesOfCell.put(cell, deliveries);
    }
    return deliveries;
  }

  /** Returns the indexes of the tiles that have a ghost in their blocks, and cells in the grid. */
  private List<SquareIndex> tilesThatSee(SquareIndex ghost) {
    SquareIndex first =
        Tile.indexOf(
            Math.max(ghost.column() - Tile.RIM, boundary.left()),
            Math.max(ghost.row() - Tile.RIM, boundary.top()));
    SquareIndex last =
        Tile.indexOf(
            Math.min(ghost.column() + Tile.RIM, boundary.right()),
            Math.min(ghost.row() + Tile.RIM, boundary.bottom()));
    List<SquareIndex> indexes = new ArrayList<>();
    for (long row = first.row(); row <= last.row(); row++) {
      for (long column = first.column(); column <= last.column(); column++) {
        indexes.add(new SquareIndex(column, row));
      }
    }
    return indexes;
  }
}
