package org.lifescope.explorer;

import java.math.BigInteger;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Identifier;
import org.lifescope.analysis.Identity;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/**
 * Finds out what the pattern is, on a thread and an engine of its own, so that the user can go on
 * working. A search and its result last until the pattern is edited or replaced.
 */
public final class Identification {
  /** The share of the heap that a search may take beside the document's own engine. */
  private static final int MEMORY_DIVISOR = 4;

  /**
   * What was found.
   *
   * @param ofSelection whether only the selected cells were looked at
   */
  public record Result(Identity identity, boolean ofSelection) {
    /** Tells whether the cells move as a whole, so that the camera can follow them. */
    public boolean moves() {
      return identity.speed().isPresent();
    }
  }

  private final Workspace space;
  private final Supplier<State> state;
  private final Viewport view;
  private final ExecutorService thread = Threads.single("identify");
  private final Outbox.Meter meter;

  private @Nullable Search search;
  private @Nullable Result result;
  private @Nullable Universe origin;

  Identification(Workspace space, Supplier<State> state, Viewport view) {
    this.space = space;
    this.state = state;
    this.view = view;
    this.meter = space.outbox.new Meter();
  }

  /** Identifies the selection, or with none the whole pattern. */
  public void start() {
    start(false);
  }

  /** Ends the search, whose result then says how far it looked. */
  public void cancel() {
    if (search != null) {
      search.cancelled = true;
    }
  }

  /** Ends the search and forgets the result. */
  public void dismiss() {
    cancel();
    search = null;
    result = null;
    origin = null;
  }

  public boolean isRunning() {
    return search != null;
  }

  /** Returns how far the search has looked, once it has taken long enough to be worth showing. */
  public @Nullable Job job() {
    return search == null ? null : meter.slowJob();
  }

  public @Nullable Result result() {
    return result;
  }

  /** Makes the camera ride with a spaceship, first identifying it if need be, or stop riding. */
  public void toggleFollow() {
    if (view.isFollowing()) {
      view.follow(null);
    } else if (result != null && result.moves()) {
      follow(result);
    } else {
      start(true);
    }
  }

  /** Drops what an edit has made untrue. */
  void update() {
    if (origin != null && origin != state.get().origin()) {
      dismiss();
    }
  }

  void close() {
    cancel();
    thread.shutdown();
  }

  private void start(boolean thenFollow) {
    dismiss();
    Search started = new Search(thenFollow);
    search = started;
    space.worker.submit(
        () -> {
          Universe now = space.now();
          Box selection = space.timeline.selection();
          Universe from = space.timeline.origin();
          thread.execute(() -> started.run(now, selection));
          space.outbox.post(frontend -> origin = search == started ? from : origin);
        });
  }

  private void follow(Result found) {
    Identity identity = found.identity();
    if (found.moves()) {
      view.follow(
          new Viewport.Velocity(identity.dx(), identity.dy(), identity.period().orElseThrow()));
    } else {
      space.outbox.show(
          Notice.info("Only a spaceship can be followed. Select one, and try again."));
    }
  }

  private final class Search implements Progress {
    private final boolean thenFollow;
    private volatile boolean cancelled;

    Search(boolean thenFollow) {
      this.thenFollow = thenFollow;
    }

    @Override
    public boolean isCancelled() {
      return cancelled;
    }

    @Override
    public void reached(BigInteger generation) {
      meter.update(
          new Job("Looked as far as generation " + Numbers.brief(generation), Job.UNKNOWN));
    }

    void run(Universe universe, @Nullable Box selection) {
      meter.begin("Identifying");
      long memoryBytes =
          Math.min(
              Identifier.ENOUGH_MEMORY_BYTES, Runtime.getRuntime().maxMemory() / MEMORY_DIVISOR);
      try (Engine engine = Engine.builder().memoryBytes(memoryBytes).build()) {
        Universe subject =
            selection == null ? universe : universe.withPattern(universe.pattern().crop(selection));
        Result found = new Result(Identifier.identify(subject, engine, this), selection != null);
        space.outbox.post(frontend -> finish(found));
      } catch (RuntimeException | OutOfMemoryError e) {
        space.outbox.report(e);
        space.outbox.post(frontend -> finish(null));
      } finally {
        meter.end();
        // An empty command restarts the idle time, after which the search's memory is given back.
        space.worker.submit(() -> {});
      }
    }

    private void finish(@Nullable Result found) {
      if (search == this) {
        search = null;
        result = found;
        // A search that was cut short has not shown that this is no spaceship.
        if (thenFollow && found != null && !cancelled && found.identity().cutoff().isEmpty()) {
          follow(found);
        }
      }
    }
  }
}
