package org.lifescope.explorer.study;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.io.IOException;
import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Matches;
import org.lifescope.analysis.Needle;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.explorer.threads.CancellationToken;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.session.State;

/**
 * Finds the copies of a needle in the background, and again whenever the pattern has changed and is
 * not playing. It belongs to the render thread.
 */
public final class Finder {
  /** A copy is shown at this scale at least, if it fits. */
  private static final double CLOSE_SCALE_LOG2 = 3;

  /** What is being looked for. */
  public record Sought(String name, Needle needle) {}

  /** The copies in one pattern, and their cells. */
  public record Findings(Pattern searched, Matches matches, Pattern cells) {}

  private final SessionThread thread;
  private final Outbox outbox;
  private final Viewport view;
  private final Engine engine;
  private final Executor searches;

  private @Nullable Sought sought;
  private @Nullable CopySearch search;
  private @Nullable Findings found;
  private @Nullable BigInteger index;

  /** The engine works out the phases of a needle. */
  public Finder(
      SessionThread thread, Outbox outbox, Viewport view, Engine engine, Executor searches) {
    this.thread = thread;
    this.outbox = outbox;
    this.view = view;
    this.engine = engine;
    this.searches = searches;
  }

  public CompletionStage<?> start(String name, SessionThread.Query<Universe> cells) {
    return thread.submitJob(
        "Working out the phases",
        session -> {
          Sought wanted = new Sought(name, Needle.of(cells.run(session), engine));
          outbox.post(
              frontend -> {
                dismiss();
                sought = wanted;
                frontend.wake();
              });
        });
  }

  public @Nullable Sought sought() {
    return sought;
  }

  /** Returns the copies in the present pattern, once they are known. */
  public @Nullable Findings found() {
    return found;
  }

  /** Returns the number, from 0, of the copy that was last stepped to. */
  public @Nullable BigInteger index() {
    return index;
  }

  /** Returns the bounds of that copy. */
  public @Nullable Box current() {
    return found == null || index == null ? null : found.matches.get(index);
  }

  public @Nullable JobStatus job() {
    return search == null ? null : search.meter.status();
  }

  /** Flies to the next copy, or with -1 to the previous, going round at the ends. */
  public void step(int direction) {
    if (found == null || found.matches.count().signum() == 0) {
      return;
    }
    BigInteger from = index != null ? index : direction > 0 ? ONE.negate() : ZERO;
    index = from.add(BigInteger.valueOf(direction)).mod(found.matches.count());
    Camera fitted = view.destination().fitted(found.matches.get(index));
    double closer = Math.max(view.destination().scaleLog2(), CLOSE_SCALE_LOG2);
    view.goTo(fitted.withScaleLog2(Math.min(fitted.scaleLog2(), closer)));
  }

  /** Gives up, if a search is under way. */
  public void stop() {
    if (job() != null) {
      dismiss();
    }
  }

  public void dismiss() {
    sought = null;
    forget();
  }

  public void update(State state, State last) {
    Pattern pattern = state.universe().pattern();
    if (state.documentNumber() != last.documentNumber()
        || !state.universe().rule().equals(last.universe().rule())) {
      dismiss();
    }
    boolean rests = !state.playing() && !state.present().lags();
    if (!rests || !pattern.equals(last.universe().pattern())) {
      forget();
    }
    if (rests && sought != null && found == null && search == null) {
      search = new CopySearch(sought, pattern);
      searches.execute(search::run);
    }
  }

  private void forget() {
    if (search != null) {
      search.token.cancel();
      search.meter.close();
    }
    search = null;
    found = null;
    index = null;
  }

  private final class CopySearch {
    private final Sought wanted;
    private final Pattern pattern;
    private final CancellationToken token = new CancellationToken();
    private final ProgressMeter meter = outbox.startMeter("Searching");

    CopySearch(Sought wanted, Pattern pattern) {
      this.wanted = wanted;
      this.pattern = pattern;
    }

    void run() {
      try {
        if (!token.isCancelled()) {
          token.interruptWhile(this::find);
        }
      } catch (CancellationException e) {
        // Whoever cancelled it has moved on.
      } catch (IOException | RuntimeException | OutOfMemoryError e) {
        outbox.report(e);
        whileWanted(Finder.this::dismiss);
      } finally {
        meter.close();
      }
    }

    private void find() {
      Matches matches =
          wanted.needle.findIn(
              pattern, share -> meter.update(new JobStatus("Searching", "", share)));
      Findings result = new Findings(pattern, matches, matches.cells());
      whileWanted(
          () -> {
            search = null;
            found = result;
          });
    }

    private void whileWanted(Runnable action) {
      outbox.post(
          frontend -> {
            if (search == this) {
              action.run();
            }
          });
    }
  }
}
