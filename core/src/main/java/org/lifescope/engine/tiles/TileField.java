package org.lifescope.engine.tiles;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Mosaic;
import org.lifescope.pattern.tree.Place;

/**
 * The tiles that hold cells or might soon. A tile whose block came through the last pass unchanged
 * would do so again, and sleeps; with passes of 8 generations that covers periods 1, 2, 4 and 8.
 */
final class TileField {
  static final int BYTES_PER_TILE = 1100;

  /** What a tile of chaos takes while it is exported. The heap must have room for that too. */
  private static final int BYTES_PER_EXPORTED_TILE = 3600;

  /** As many blocks as keep a kernel's three arrays in the first-level cache. */
  private static final int LANES = 16;

  private static final double CALMING = 0.7;

  private final long mostTiles;
  private final Crew crew;
  private final Kernels kernels;
  private final long[][] blocks;
  private final Map<Place, Tile> tiles = new HashMap<>();
  private List<Tile> awake = new ArrayList<>();
  private long pass;

  // How many tiles were awake in the last pass whose number is a power of two, and the one before.
  private int awakeLately;
  private int awakeBefore;

  TileField(long capBytes, Crew crew, Kernels kernels) {
    long exportable = Runtime.getRuntime().maxMemory() / 2 / BYTES_PER_EXPORTED_TILE;
    mostTiles = Math.min(capBytes / BYTES_PER_TILE, exportable);
    this.crew = crew;
    this.kernels = kernels;
    blocks = new long[crew.size()][Tile.BLOCK * LANES];
  }

  /** Adds a leaf at its place in a {@link Mosaic}. */
  void put(long column, long row, Leaf leaf) {
    int across = Tile.LEAVES_ACROSS;
    tileAt(new Place(Math.floorDiv(column, across), Math.floorDiv(row, across)))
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

  boolean hasRoom() {
    return tiles.size() <= mostTiles;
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
      wake(tile, tile.reach());
    }
  }

  /** Advances from 1 to {@link Tile#RIM} generations. */
  void pass(int generations, boolean odd) {
    checkRoom();
    List<Tile> stepped = awake;
    int share = LANES * Math.max(1, Math.min(stepped.size() / (4 * LANES * crew.size()), 16));
    crew.forEach(
        stepped.size(),
        share,
        (worker, from, to) -> {
          for (int first = from; first < to; first += LANES) {
            advance(worker, stepped, first, Math.min(LANES, to - first), generations, odd);
          }
        });
    if (Long.bitCount(++pass) == 1) {
      awakeBefore = awakeLately;
      awakeLately = stepped.size();
    }
    awake = new ArrayList<>(stepped.size() + LANES);
    for (Tile tile : stepped) {
      wake(tile, tile.commit());
    }
    for (Tile tile : stepped) {
      if (tile.wokenFor != pass && tile.isEmpty()) {
        remove(tile);
      }
    }
  }

  private void advance(
      int worker, List<Tile> stepped, int first, int lanes, int generations, boolean odd) {
    long[] block = blocks[worker];
    for (int lane = 0; lane < lanes; lane++) {
      stepped.get(first + lane).gather(block, lane, lanes);
    }
    kernels.of(worker).advance(block, lanes, Tile.BLOCK, generations, odd);
    for (int lane = 0; lane < lanes; lane++) {
      stepped.get(first + lane).scatter(block, (Tile.RIM - generations) * lanes + lane, lanes);
    }
  }

  private void wake(Tile tile, int directions) {
    for (int bits = directions; bits != 0; bits &= bits - 1) {
      int direction = Integer.numberOfTrailingZeros(bits);
      Tile woken = tile.neighbours[direction];
      if (woken == null) {
        woken = tileAt(toward(tile.place, direction));
      }
      if (woken.wokenFor != pass) {
        woken.wokenFor = pass;
        awake.add(woken);
      }
    }
  }

  private Tile tileAt(Place place) {
    Tile tile = tiles.get(place);
    if (tile == null) {
      tile = new Tile(place);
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

  private static Place toward(Place place, int direction) {
    return new Place(place.column() + direction % 3 - 1, place.row() + direction / 3 - 1);
  }
}
