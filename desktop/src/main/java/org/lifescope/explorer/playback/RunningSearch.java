package org.lifescope.explorer.playback;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.explorer.threads.CancellationToken;
import org.lifescope.session.Advancer;
import org.lifescope.session.Session;
import org.lifescope.text.Numbers;

/**
 * Runs a {@link ChangeSearch} on the engine's thread, and tells the user what it found. Whatever
 * abandons the session's jumps ends the search too.
 */
final class RunningSearch implements Progress {
  /** Completes with the change, or with nothing. It never fails. */
  final CompletableFuture<Optional<ChangeSearch.Change>> found = new CompletableFuture<>();

  private final ChangeSearch search;
  private final long epoch;
  private final Outbox outbox;
  private final String label;
  private final ProgressMeter meter;
  private final CancellationToken token = new CancellationToken();

  RunningSearch(Session session, ChangeSearch search, Outbox outbox) {
    this.search = search;
    this.outbox = outbox;
    epoch = session.epoch();
    label = "Looking for when the selection " + verb();
    meter = outbox.startMeter(label);
  }

  boolean isActive(Session session) {
    return epoch == session.epoch() && !isCancelled();
  }

  void cancel() {
    token.cancel();
    meter.close();
  }

  @Nullable JobStatus status() {
    return meter.status();
  }

  void run(Advancer engine) {
    Optional<ChangeSearch.Change> change = Optional.empty();
    try {
      change = search.run(engine, this);
      outbox.show(Notice.result(change.map(this::describe).orElseGet(this::describeNone)));
    } catch (CancellationException e) {
      // The user has stopped the search or moved on, and needs no notice of that.
    } catch (RuntimeException | OutOfMemoryError e) {
      outbox.report(e);
    } finally {
      meter.close();
      found.complete(change);
    }
  }

  @Override
  public boolean isCancelled() {
    return token.isCancelled();
  }

  @Override
  public void reached(BigInteger generation) {
    meter.update(new JobStatus(label, "At " + Numbers.brief(generation), JobStatus.UNKNOWN));
  }

  private String describe(ChangeSearch.Change change) {
    String when =
        "The selection %s at generation %s."
            .formatted(verb(), Numbers.brief(change.after().generation()));
    if (change.longestInterval().equals(ONE)) {
      return when + " Every generation before it was checked.";
    }
    return when
        + " Samples were up to %s generations apart, and a change that undid itself between two of them would have been missed."
            .formatted(Numbers.brief(change.longestInterval()));
  }

  private String describeNone() {
    return "No sample in the next 2^%d generations shows that the selection %s. A change that undid itself between two samples would have been missed."
        .formatted(ChangeSearch.HORIZON_LOG2, verb());
  }

  private String verb() {
    return search.goal() == ChangeSearch.Goal.EMPTY ? "is empty" : "changes";
  }
}
