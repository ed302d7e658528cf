package org.lifescope.engine.tiles;

import java.util.List;
import org.lifescope.engine.kernel.Kernel;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.WorkerPool;

/**
 * Steps the tiles that are not at the edge of a grid. They go through the kernel in groups, a tile
 * to a channel, and each costs as much as the group's tallest. So they are first sorted by rows
 * due.
 */
final class InnerTiles {
  /** As many blocks as keep a kernel's three arrays in the first-level cache. */
  static final int CHANNELS = 16;

  /** Heights are sorted only roughly, so that neighbours mostly stay together. */
  private static final int ROWS_IN_CLASS = 8;

  private final WorkerPool pool;
  private final Kernels kernels;

  InnerTiles(WorkerPool pool, Kernels kernels) {
    this.pool = pool;
    this.kernels = kernels;
  }

  /** Works out the next state of the awake tiles that are not at an edge. */
  void advance(List<Tile> awake, int generations, boolean odd) {
    Tile[] tiles = tallestFirst(awake);
    int share = CHANNELS * Math.max(1, Math.min(tiles.length / (8 * CHANNELS * pool.size()), 16));
    pool.forEach(
        tiles.length,
        share,
        (worker, from, to) -> {
          for (int first = from; first < to; first += CHANNELS) {
            advance(worker, tiles, first, Math.min(CHANNELS, to - first), generations, odd);
          }
        });
  }

  private void advance(
      int worker, Tile[] tiles, int first, int channels, int generations, boolean odd) {
    Kernel kernel = kernels.of(worker);
    long[] block = kernel.rows(Tile.BLOCK * CHANNELS);
    int height = 0;
    for (int channel = 0; channel < channels; channel++) {
      height = Math.max(height, tiles[first + channel].rowsDue());
    }
    for (int channel = 0; channel < channels; channel++) {
      tiles[first + channel].gather(height, block, channel, channels);
    }
    kernel.advance(block, channels, height + 2 * Tile.RIM, generations, odd);
    for (int channel = 0; channel < channels; channel++) {
      tiles[first + channel].scatter(
          height, block, (Tile.RIM - generations) * channels + channel, channels);
    }
  }

  /** Sorts by counting, and leaves out the tiles at an edge. */
  private static Tile[] tallestFirst(List<Tile> awake) {
    int[] starts = new int[Tile.SIDE / ROWS_IN_CLASS + 1];
    for (Tile tile : awake) {
      if (!tile.isAtEdge) {
        starts[classOf(tile) + 1]++;
      }
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    Tile[] sorted = new Tile[starts[starts.length - 1]];
    for (Tile tile : awake) {
      if (!tile.isAtEdge) {
        sorted[starts[classOf(tile)]++] = tile;
      }
    }
    return sorted;
  }

  private static int classOf(Tile tile) {
    return (Tile.SIDE - tile.rowsDue()) / ROWS_IN_CLASS;
  }
}
