package org.lifescope.explorer.study;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.session.State;

/**
 * Picks the cells that the activity view colours. Close up, they are those that the last step
 * changed. From afar, streams of gliders would hide the reactions that they feed, so only the cells
 * that neither stay nor glide are coloured. Those are found in the background, and may lag behind a
 * run.
 */
public final class ActiveCells {
  private static final double FAR_SCALE_LOG2 = -3;

  /** From 2^6 cells a pixel, a few cells would hardly show, so they are thickened. */
  private static final int THICKENING_LEVEL = 6;

  private static final BigInteger FEW_CELLS = BigInteger.valueOf(10_000);

  private final Outbox outbox;
  private final long capBytes;
  private final Executor searches;

  // These belong to the render thread.
  private Pattern shown = Pattern.empty();
  private @Nullable State requested;
  private int requestedLevel;
  private boolean searching;

  // These belong to the background thread. With them, a zoom needs no new search.
  private @Nullable Universe searched;
  private Pattern found = Pattern.empty();

  public ActiveCells(Outbox outbox, Executor searches, long capBytes) {
    this.outbox = outbox;
    this.capBytes = capBytes;
    this.searches = searches;
  }

  public Pattern cells(State state, Camera camera) {
    if (!state.showsActivity() || camera.scaleLog2() > FAR_SCALE_LOG2) {
      return state.present().covers(camera.visible()) ? state.changes() : Pattern.empty();
    }
    int level = (int) Math.ceil(-camera.scaleLog2());
    boolean stale = requested == null || requested.universe() != state.universe();
    if (!searching && (stale || level != requestedLevel)) {
      shown = isSameDocument(state) ? shown : Pattern.empty();
      requested = state;
      requestedLevel = level;
      searching = true;
      searches.execute(() -> search(state, level));
    }
    return isSameDocument(state) ? shown : Pattern.empty();
  }

  private boolean isSameDocument(State state) {
    return requested != null && requested.documentNumber() == state.documentNumber();
  }

  private void search(State state, int level) {
    Pattern cells = cellsToShow(state, level);
    outbox.post(
        frontend -> {
          shown = cells;
          searching = false;
        });
  }

  private Pattern cellsToShow(State state, int level) {
    try {
      if (searched != state.universe()) {
        found = neitherStillNorGliding(state.universe());
        searched = state.universe();
      }
      boolean sparse = level >= THICKENING_LEVEL && found.population().compareTo(FEW_CELLS) <= 0;
      return sparse ? thickened(found, ONE.shiftLeft(level)) : found;
    } catch (LimitException | CancellationException | OutOfMemoryError e) {
      return state.changes();
    }
  }

  /** Copies each cell to the eight positions around it, a distance apart. */
  private static Pattern thickened(Pattern cells, BigInteger distance) {
    BigInteger back = distance.negate();
    Pattern wide = cells.union(cells.translate(distance, ZERO)).union(cells.translate(back, ZERO));
    return wide.union(wide.translate(ZERO, distance)).union(wide.translate(ZERO, back));
  }

  private Pattern neitherStillNorGliding(Universe universe) {
    try (Engine engine = Engine.builder().memoryBytes(capBytes).threads(1).build()) {
      return new Reactions(universe, engine, 1).neitherStillNorGliding();
    }
  }
}
