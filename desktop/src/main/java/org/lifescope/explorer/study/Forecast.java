package org.lifescope.explorer.study;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.Clip;
import org.lifescope.editing.PasteMode;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.session.State;

/**
 * Works out in the background what the view will show some generations on, while a part is being
 * pasted or moved. It leaves out the cells that are alive now, which keep their own colour. It
 * belongs to the render thread.
 */
public final class Forecast {
  /** A forecast that takes longer is of no use while a part moves, and is left out. */
  private static final long MOST_NANOS = SECONDS.toNanos(2);

  /** Floating cells, and the box in which they would be put down. */
  public record Placing(Clip clip, Box box, PasteMode mode) {}

  private record ForecastRequest(
      Universe universe, @Nullable Placing placing, int generations, Box view) {}

  private final Outbox outbox;
  private final Engine engine;
  private final Executor background;

  /** Read by the background thread too, which gives up a request that is no longer this one. */
  private volatile @Nullable ForecastRequest latest;

  private Pattern shown = Pattern.empty();

  public Forecast(Outbox outbox, Engine engine, Executor background) {
    this.outbox = outbox;
    this.engine = engine;
    this.background = background;
  }

  /** Returns the latest forecast, and asks for a new one if anything has changed. */
  public Pattern cells(State state, @Nullable Placing placing, int generations, Box view) {
    Pattern beneath = state.beneath();
    if (beneath == null || generations == 0 || state.playing()) {
      latest = null;
      shown = Pattern.empty();
      return shown;
    }
    Universe universe = placing == null ? state.universe() : state.universe().withPattern(beneath);
    ForecastRequest request = new ForecastRequest(universe, placing, generations, view);
    if (!request.equals(latest)) {
      latest = request;
      background.execute(() -> answer(request));
    }
    return shown;
  }

  private void answer(ForecastRequest request) {
    Pattern cells = request == latest ? workOut(request) : Pattern.empty();
    outbox.post(frontend -> shown = request == latest ? cells : shown);
  }

  private Pattern workOut(ForecastRequest request) {
    BigInteger generations = BigInteger.valueOf(request.generations);
    try {
      Universe start = request.universe.withPattern(cellsThatCount(request));
      Universe end =
          engine.advance(
              start, generations, Progress.timeLimit(MOST_NANOS, () -> request != latest));
      return end.generation().equals(start.generation().add(generations))
          ? end.pattern().minus(request.universe.pattern())
          : Pattern.empty();
    } catch (LimitException | CancellationException | OutOfMemoryError e) {
      return Pattern.empty();
    }
  }

  /** Nothing outruns a cell a generation, so without seams only the cells near the view count. */
  private static Pattern cellsThatCount(ForecastRequest request) {
    Grid grid = request.universe.rule().grid();
    Box near = request.view.grown(BigInteger.valueOf(request.generations));
    Pattern cells =
        grid.isBounded() ? request.universe.pattern() : request.universe.pattern().crop(near);
    Placing placing = request.placing;
    if (placing == null) {
      return cells;
    }
    BigInteger dx = placing.box.left().subtract(placing.clip.box().left());
    BigInteger dy = placing.box.top().subtract(placing.clip.box().top());
    Clip clip =
        grid.isBounded()
            ? placing.clip
            : new Clip(
                placing.clip.cells().crop(near.translate(dx.negate(), dy.negate())),
                placing.clip.area());
    return clip.moved(dx, dy).pastedInto(cells, placing.mode);
  }
}
