package org.lifescope.engine.tiles;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.pattern.coordinates.SquareIndex;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Mosaic;

/**
 * The tiles that hold cells or might soon. A tile whose block came through the last pass unchanged
 * would do so again, and sleeps; with passes of 8 generations that covers periods 1, 2, 4 and 8.
 */
final class TileField {
  static final int BYTES_PER_TILE = 1100;

  /** What a tile of chaos takes while it is exported. The heap must have room for that too. */
  private static final int BYTES_PER_EXPORTED_TILE = 3600;

  private static final double CALMING = 0.7;

  private final long mostTiles;
  private final InnerTiles innerTiles;
  private final Map<SquareIndex, Tile> tiles = new HashMap<>();
  private final @Nullable EdgeTiles edgeTiles;
  private final Deque<long[]> spareRows = new ArrayDeque<>();
  private List<Tile> awake = new ArrayList<>();
  private long pass;

  // How many tiles were awake in the last pass whose number is a power of two, and the one before.
  private int awakeLately;
  private int awakeBefore;

  TileField(long capBytes, Crew crew, Kernels kernels, @Nullable Boundary boundary) {
    long exportable = Runtime.getRuntime().maxMemory() / 2 / BYTES_PER_EXPORTED_TILE;
    mostTiles = Math.min(capBytes / BYTES_PER_TILE, exportable);
    innerTiles = new InnerTiles(crew, kernels);
    edgeTiles = boundary == null ? null : new EdgeTiles(boundary, crew, kernels);
  }

  /** Adds a leaf at its place in a {@link Mosaic}. */
  void put(long column, long row, Leaf leaf) {
    int across = Tile.LEAVES_ACROSS;
    tileAt(new SquareIndex(Math.floorDiv(column, across), Math.floorDiv(row, across)))
        .put(Math.floorMod(column, across), Math.floorMod(row, across), leaf);
    checkRoom();
  }

  Branch toRoot() {
    Mosaic mosaic = new Mosaic(Leaf.LEVEL);
    for (Tile tile : tiles.values()) {
      tile.exportTo(mosaic);
    }
    return mosaic.toRoot();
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

  Survey survey() {
    return Survey.of(awake, tiles.size());
  }

  boolean hasRoom() {
    long edgeBytes = edgeTiles == null ? 0 : edgeTiles.bytes();
    return tiles.size() + edgeBytes / BYTES_PER_TILE <= mostTiles;
  }

  /** Tells whether most tiles are awake, or clearly fewer than when the field was half as old. */
  boolean isChurning() {
    return awake.size() > tiles.size() / 2 || awake.size() < CALMING * awakeBefore;
  }

  boolean isSettled() {
    return awake.isEmpty();
  }

  /** Is needed before a pass that differs from the last in length or parity. */
  void wakeAll() {
    for (Tile tile : List.copyOf(tiles.values())) {
      for (int bits = tile.reach(); bits != 0; bits &= bits - 1) {
        wake(neighbourOf(tile, Integer.numberOfTrailingZeros(bits))).disturbAll();
      }
    }
  }

  /** Advances from 1 to {@link Tile#RIM} generations. */
  void pass(int generations, boolean odd) {
    checkRoom();
    List<Tile> crossed = List.of();
    if (edgeTiles != null) {
      crossed = edgeTiles.advance(awake, place -> wake(tileAt(place)), generations, odd);
    }
    innerTiles.advance(awake, generations, odd);
    List<Tile> stepped = awake;
    if (Long.bitCount(++pass) == 1) {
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
      if (tile.wokenFor != pass) {
        putToSleep(tile);
      }
    }
  }

  private void commit(Tile tile) {
    for (int bits = tile.commit(); bits != 0; bits &= bits - 1) {
      int direction = Integer.numberOfTrailingZeros(bits);
      wake(neighbourOf(tile, direction)).disturbFrom(tile, direction);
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
    return neighbour != null ? neighbour : tileAt(toward(tile.place, direction));
  }

  private Tile wake(Tile tile) {
    if (tile.wokenFor != pass) {
      tile.wokenFor = pass;
      tile.wake(spareRows);
      awake.add(tile);
    }
    return tile;
  }

  private Tile tileAt(SquareIndex place) {
    Tile tile = tiles.get(place);
    if (tile == null) {
      tile = new Tile(place, edgeTiles != null && edgeTiles.includes(place));
      tiles.put(place, tile);
      for (int direction = 0; direction < Tile.DIRECTIONS; direction++) {
        Tile neighbour = tiles.get(toward(place, direction));
        if (neighbour != null) {
          tile.neighbours[direction] = neighbour;
          neighbour.neighbours[2 * Tile.SELF - direction] = tile;
        }
      }
    }
    return tile;
  }

  private void remove(Tile tile) {
    tiles.remove(tile.place);
    for (int direction = 0; direction < Tile.DIRECTIONS; direction++) {
      Tile neighbour = tile.neighbours[direction];
      if (neighbour != null) {
        neighbour.neighbours[2 * Tile.SELF - direction] = null;
      }
    }
  }

  private void checkRoom() {
    if (!hasRoom()) {
      throw new NoRoom();
    }
  }

  private static SquareIndex toward(SquareIndex place, int direction) {
    return new SquareIndex(place.column() + direction % 3 - 1, place.row() + direction / 3 - 1);
  }
}
