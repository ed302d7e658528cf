package org.lifescope.explorer.presenting;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Identifier;
import org.lifescope.analysis.Identity;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.explorer.threads.CancellationToken;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.film.Film;
import org.lifescope.film.FilmOptions;
import org.lifescope.film.FilmPlanner;
import org.lifescope.film.FilmRecorder;
import org.lifescope.film.Footage;
import org.lifescope.film.files.FilmFormat;
import org.lifescope.film.files.FilmWriter;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.MemoryPlan;
import org.lifescope.platform.Threads;
import org.lifescope.session.Advancer;

/**
 * Makes a tab's film in the background, one at a time, while the user goes on. The film passes
 * through the edits made so far.
 */
public final class FilmExport implements AutoCloseable {
  private static final String LABEL = "Exporting the film";

  private final SessionThread thread;
  private final Outbox outbox;
  private final Advancer engine;
  private final Executor identifyThread;
  private final ExecutorService filmThread = Threads.single("film");
  private final Executor countedFilmThread;
  private CancellationToken token = new CancellationToken();
  private @Nullable ProgressMeter meter;

  public FilmExport(
      SessionThread thread,
      Outbox outbox,
      PendingWork pending,
      Advancer engine,
      Executor identifyThread) {
    this.thread = thread;
    this.outbox = outbox;
    this.engine = engine;
    this.identifyThread = identifyThread;
    countedFilmThread = pending.counting(filmThread);
  }

  /** Starts a film, whose options count from the generation on screen. */
  public void start(FilmOptions options, Path out) {
    FilmFormat format = FilmFormat.of(out).orElse(null);
    if (format == null || job() != null) {
      outbox.show(
          Notice.error(
              format == null
                  ? "A film's name must end in " + FilmFormat.EXTENSIONS + "."
                  : "A film is being exported already."));
      return;
    }
    CancellationToken stop = new CancellationToken();
    ProgressMeter shown = outbox.startMeter(LABEL, 0);
    token = stop;
    meter = shown;
    CompletionStage<Footage> footage =
        thread.query(
            session ->
                new Footage(
                    session.document().about(),
                    session.now(),
                    session.timeline().knownUniverses(),
                    engine,
                    stop));
    countedFilmThread.execute(
        () -> {
          try (shown) {
            stop.interruptWhile(() -> record(Threads.await(footage), options, format, out, shown));
          } catch (IOException | RuntimeException | OutOfMemoryError e) {
            outbox.show(
                stop.isCancelled()
                    ? Notice.info("Stopped. The film was not written.")
                    : Notice.error(Outbox.explain(e)));
          }
          outbox.wake();
        });
  }

  public @Nullable JobStatus job() {
    return meter == null ? null : meter.status();
  }

  public void stop() {
    token.cancel();
  }

  /** Stops the film, and waits until its unfinished files are gone. */
  @Override
  public void close() {
    stop();
    Threads.finish(filmThread);
  }

  private void record(
      Footage footage, FilmOptions options, FilmFormat format, Path out, ProgressMeter shown)
      throws IOException {
    Consumer<String> notices = line -> outbox.show(Notice.info(Phrases.sentence(line)));
    try (FilmWriter writer = format.open(out, notices)) {
      Film film =
          new FilmPlanner(
                  footage,
                  options,
                  (universe, limit) -> identify(universe, footage.progress(), limit),
                  notices)
              .plan();
      FilmRecorder.record(
          film,
          footage,
          writer,
          (done, frames, secondsLeft) ->
              shown.update(
                  new JobStatus(
                      LABEL,
                      Phrases.framesDone(done, frames, secondsLeft),
                      (double) done / frames)));
      outbox.show(
          Notice.result("Exported " + Phrases.frames(film.frames()) + " as " + writer.result()));
    }
  }

  /** Takes its turn with the window's other identifying, so as to use that share of the memory. */
  private Identity identify(Universe universe, Progress progress, Duration limit) {
    return Threads.await(
        CompletableFuture.supplyAsync(
            () -> {
              try (Engine own =
                  Engine.builder().memoryBytes(MemoryPlan.ofHeap().windowIdentifyBytes()).build()) {
                return Identifier.identify(universe, own, progress, limit);
              }
            },
            identifyThread));
  }
}
