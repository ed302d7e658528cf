package org.lifescope.engine.streams;

import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.store.NodeStore;
import org.lifescope.engine.store.SideTable;

/** What all workers know of the streams in one store. */
public final class Streams {
  /** With no more memory than this, the number of every lane set fits in a {@link StreamKind}. */
  private static final long MOST_LANE_BYTES = 1L << 30;

  private final SideTable kinds;
  private final LaneSets laneSets;
  private final Layers[] layers;

  /** Takes {@code laneBytes} at most, beside its share of the store. It may collect the store. */
  public Streams(NodeStore store, Kernels kernels, long laneBytes) {
    kinds = store.newSideTable();
    laneSets = new LaneSets(Math.min(laneBytes, MOST_LANE_BYTES));
    layers = new Layers[kernels.size()];
    for (int worker = 0; worker < layers.length; worker++) {
      layers[worker] = new Layers(store.factory(worker), kernels.of(worker), kinds, laneSets);
    }
  }

  public Layers layers(int worker) {
    return layers[worker];
  }

  /** Estimates how many squares with cells of both layers have not had to be built. */
  public long spared() {
    long sum = 0;
    for (Layers worker : layers) {
      sum += worker.spared();
    }
    return sum;
  }

  /** Forgets every kind if the lanes have filled their memory, and tells whether it did. */
  public boolean makeRoom() {
    boolean full = laneSets.isFull();
    if (full) {
      laneSets.clear();
      kinds.clear();
    }
    return full;
  }
}
