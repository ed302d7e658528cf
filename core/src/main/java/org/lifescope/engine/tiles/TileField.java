package org.lifescope.engine.tiles;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.pattern.building.LatticeBuilder;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.rule.Grid;

/**
 * The tiles that hold cells or soon might. A tile whose block came through the last step unchanged
 * would do so again, so it <i>sleeps</i> until a change nearby wakes it. With steps of 8
 * generations that covers still lifes and the periods 2, 4 and 8. An empty tile is removed when it
 * falls asleep.
 */
final class TileField {
  static final int BYTES_PER_TILE = 1100;

  /** What a tile of chaos takes while it is exported. The heap must have room for that too. */
  private static final int BYTES_PER_EXPORTED_TILE = 3600;

  private static final double SETTLING_RATIO = 0.7;

  private final long mostTiles;
  private final InnerTiles innerTiles;
  private final Map<SquareIndex, Tile> tiles = new HashMap<>();
  private final @Nullable EdgeTiles edgeTiles;
  private final Deque<long[]> spareRows = new ArrayDeque<>();
  private List<Tile> awake = new ArrayList<>();
  private long stepCount;

  // How many tiles were awake in the last step whose number is a power of two, and the one before.
  private int awakeLately;
  private int awakeBefore;

  TileField(long capBytes, WorkerPool pool, Kernels kernels, Grid grid) {
    long exportable = Runtime.getRuntime().maxMemory() / 2 / BYTES_PER_EXPORTED_TILE;
    mostTiles = Math.min(capBytes / BYTES_PER_TILE, exportable);
    innerTiles = new InnerTiles(pool, kernels);
    edgeTiles = grid.isBounded() ? new EdgeTiles(Boundary.of(grid), pool, kernels) : null;
  }

  /** Adds a leaf, at a column and row that count as in a {@link LatticeBuilder}. */
  void put(long column, long row, Leaf leaf) {
    int across = Tile.LEAVES_ACROSS;
    tileAt(new SquareIndex(Math.floorDiv(column, across), Math.floorDiv(row, across)))
        .put(Math.floorMod(column, across), Math.floorMod(row, across), leaf);
    checkRoom();
  }

  Branch toRoot() {
    LatticeBuilder lattice = new LatticeBuilder();
    for (Tile tile : tiles.values()) {
      tile.exportTo(lattice);
    }
    return lattice.toRoot();
  }

  Extent extent() {
    Extent extent = new Extent();
    for (Tile tile : tiles.values()) {
      tile.addTo(extent);
    }
    return extent;
  }

  int size() {
    return tiles.size();
  }

  TileEstimate estimate() {
    return TileEstimate.of(awake, tiles.size());
  }

  boolean hasRoom() {
    long edgeBytes = edgeTiles == null ? 0 : edgeTiles.bytes();
    return tiles.size() + edgeBytes / BYTES_PER_TILE <= mostTiles;
  }

  /** Tells whether most tiles are awake, or the number awake is still falling quickly. */
  boolean isActive() {
    return awake.size() > tiles.size() / 2 || awake.size() < SETTLING_RATIO * awakeBefore;
  }

  boolean isSettled() {
    return awake.isEmpty();
  }

  /**
   * Wakes every tile, as is needed before a step that differs from the last in length or parity.
   */
  void wakeAll() {
    for (Tile tile : List.copyOf(tiles.values())) {
      for (int bits = tile.reach(); bits != 0; bits &= bits - 1) {
        wake(neighbourOf(tile, Integer.numberOfTrailingZeros(bits))).makeAllDue();
      }
    }
  }

  /** Advances from 1 to {@link Tile#RIM} generations. */
  void step(int generations, boolean odd) {
    checkRoom();
    List<Tile> crossed = List.of();
    if (edgeTiles != null) {
      crossed = edgeTiles.advance(awake, index -> wake(tileAt(index)), generations, odd);
    }
    innerTiles.advance(awake, generations, odd);
    List<Tile> stepped = awake;
    if (Long.bitCount(++stepCount) == 1) {
      awakeBefore = awakeLately;
      awakeLately = stepped.size();
    }
    awake = new ArrayList<>(stepped.size() + stepped.size() / 8);
    for (Tile tile : stepped) {
      commit(tile);
    }
    for (Tile tile : crossed) {
      wake(tile);
    }
    for (Tile tile : stepped) {
      if (tile.awakeInStep != stepCount) {
        putToSleep(tile);
      }
    }
  }

  private void commit(Tile tile) {
    for (int bits = tile.commit(); bits != 0; bits &= bits - 1) {
      int direction = Integer.numberOfTrailingZeros(bits);
      wake(neighbourOf(tile, direction)).makeDueNear(tile, direction);
    }
  }

  private void putToSleep(Tile tile) {
    tile.sleep(spareRows);
    if (tile.isEmpty()) {
      remove(tile);
    }
  }

  private Tile neighbourOf(Tile tile, int direction) {
    Tile neighbour = tile.neighbours[direction];
    return neighbour != null ? neighbour : tileAt(toward(tile.index, direction));
  }

  private Tile wake(Tile tile) {
    if (tile.awakeInStep != stepCount) {
      tile.awakeInStep = stepCount;
      tile.wake(spareRows);
      awake.add(tile);
    }
    return tile;
  }

  private Tile tileAt(SquareIndex index) {
    Tile tile = tiles.get(index);
    if (tile == null) {
      tile = new Tile(index, edgeTiles != null && edgeTiles.includes(index));
      tiles.put(index, tile);
      for (int direction = 0; direction < Tile.DIRECTIONS; direction++) {
        Tile neighbour = tiles.get(toward(index, direction));
        if (neighbour != null) {
          tile.neighbours[direction] = neighbour;
          neighbour.neighbours[2 * Tile.SELF - direction] = tile;
        }
      }
    }
    return tile;
  }

  private void remove(Tile tile) {
    tiles.remove(tile.index);
    for (int direction = 0; direction < Tile.DIRECTIONS; direction++) {
      Tile neighbour = tile.neighbours[direction];
      if (neighbour != null) {
        neighbour.neighbours[2 * Tile.SELF - direction] = null;
      }
    }
  }

  private void checkRoom() {
    if (!hasRoom()) {
      throw new NoRoomException();
    }
  }

  private static SquareIndex toward(SquareIndex index, int direction) {
    return new SquareIndex(index.column() + direction % 3 - 1, index.row() + direction / 3 - 1);
  }
}
