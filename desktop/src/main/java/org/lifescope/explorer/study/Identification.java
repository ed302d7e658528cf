package org.lifescope.explorer.study;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Identifier;
import org.lifescope.analysis.Identity;
import org.lifescope.editing.Selection;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.explorer.threads.CancellationToken;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.navigation.Velocity;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Universe;
import org.lifescope.session.State;
import org.lifescope.text.Numbers;

/**
 * Finds out what the pattern is, on a thread and an engine of its own, so that the user can go on
 * working. A search and its result last until the pattern is edited or replaced.
 */
public final class Identification {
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

    private Velocity velocity() {
      return new Velocity(identity.dx(), identity.dy(), identity.period().orElseThrow());
    }
  }

  private final SessionThread thread;
  private final Outbox outbox;
  private final Frontend frontend;
  private final Viewport view;
  private final long capBytes;
  private final Executor searches;

  // These belong to the render thread.
  private @Nullable Search search;
  private @Nullable Result result;
  private @Nullable Universe baseline;
  private @Nullable Velocity velocity;

  public Identification(
      SessionThread thread,
      Outbox outbox,
      Frontend frontend,
      Executor searches,
      Viewport view,
      long capBytes) {
    this.thread = thread;
    this.outbox = outbox;
    this.frontend = frontend;
    this.view = view;
    this.capBytes = capBytes;
    this.searches = searches;
  }

  /** Identifies the selection, or with none the whole pattern. */
  public void start() {
    start(false);
  }

  /** Ends the search, whose result then says how far it looked. */
  public void cancel() {
    if (search != null) {
      search.token.cancel();
    }
  }

  /** Ends the search and forgets the result. */
  public void dismiss() {
    cancel();
    if (search != null) {
      search.meter.close();
    }
    search = null;
    result = null;
    baseline = null;
  }

  /** Returns how far the search has looked, once it has taken long enough to be worth showing. */
  public @Nullable JobStatus job() {
    return search == null ? null : search.meter.status();
  }

  public @Nullable Result result() {
    return result;
  }

  /** Returns the whole pattern's velocity if it has been found, even after its card is closed. */
  public Optional<Velocity> velocity() {
    return Optional.ofNullable(velocity);
  }

  /** Takes the whole pattern's velocity from elsewhere. It holds until the pattern is edited. */
  public void noteVelocity(Velocity found) {
    velocity = found;
  }

  /** Makes the camera follow a spaceship, first identifying it if need be, or stop following. */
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
  public void update(State state, State last) {
    if (state.baseline() != last.baseline()) {
      velocity = null;
    }
    if (baseline != null && baseline != state.baseline()) {
      dismiss();
    }
  }

  private void start(boolean thenFollow) {
    dismiss();
    Search started = new Search(thenFollow);
    search = started;
    thread
        .submit(
            session -> {
              Universe now = session.now();
              Selection selection = session.timeline().selection();
              Universe from = session.timeline().baseline();
              outbox.post(frontend -> baseline = search == started ? from : baseline);
              searches.execute(() -> started.run(now, selection));
            })
        .exceptionally(
            failure -> {
              started.abandon();
              return null;
            });
  }

  private void follow(Result found) {
    if (found.moves()) {
      view.follow(found.velocity());
    } else {
      frontend.show(Notice.info("Only a spaceship can be followed. Select one, and try again."));
    }
  }

  private final class Search implements Progress {
    private final boolean thenFollow;
    private final CancellationToken token = new CancellationToken();
    private final ProgressMeter meter = outbox.startMeter("Identifying");

    Search(boolean thenFollow) {
      this.thenFollow = thenFollow;
    }

    @Override
    public boolean isCancelled() {
      return token.isCancelled();
    }

    @Override
    public void reached(BigInteger generation) {
      meter.update(JobStatus.of("Looked as far as generation " + Numbers.brief(generation)));
    }

    void run(Universe universe, @Nullable Selection selection) {
      try (Engine engine = Engine.builder().memoryBytes(capBytes).build()) {
        Universe subject =
            selection == null
                ? universe
                : universe.withPattern(selection.inside(universe.pattern()));
        Result found = new Result(Identifier.identify(subject, engine, this), selection != null);
        outbox.post(frontend -> finish(found));
      } catch (RuntimeException | OutOfMemoryError e) {
        outbox.report(e);
        outbox.post(frontend -> finish(null));
      } finally {
        meter.close();
        // This restarts the idle time, after which the search's memory is given back.
        thread.publishAgain();
      }
    }

    /** Ends a search that could not begin. */
    void abandon() {
      meter.close();
      outbox.post(frontend -> finish(null));
    }

    private void finish(@Nullable Result found) {
      if (search == this) {
        search = null;
        result = found;
        if (found != null && found.moves() && !found.ofSelection()) {
          velocity = found.velocity();
        }
        // A search that was cut short has not shown that this is no spaceship.
        if (thenFollow && found != null && !isCancelled() && found.identity().cutoff().isEmpty()) {
          follow(found);
        }
      }
    }
  }
}
